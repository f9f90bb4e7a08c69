// Runs jobs on any thread, and delivers their results in the order in which the jobs were sent. Sending
// waits while too many jobs are pending, so memory stays constant however long the run is.
import { ThreadPool, type ThreadPoolOptions } from './thread-pool.js';

/** Jobs are sized to take this long: long enough to be worth a message, short enough to balance the threads. */
const JOB_MS = 8;
const MAX_JOB_ITEMS = 8192;
/** How far each thread may run ahead of a slow job, or of whoever reads the output. */
const JOBS_AHEAD = 8;

export interface Sized {
  /** The number of puzzles, or other items, in a job. */
  count: number;
}

export interface OrderedJobsOptions<Job, Result> extends ThreadPoolOptions<Job, Result> {
  /** Called in the order of sending, and not again until it has settled. */
  onResult(result: Result, count: number): void | Promise<void>;
}

export class OrderedJobs<Job extends Sized, Result> {
  readonly #options: OrderedJobsOptions<Job, Result>;
  readonly #pool: ThreadPool<Job, Result>;
  /** One promise for each pending job, oldest first. It settles when the result has been delivered. */
  readonly #pending: Promise<void>[] = [];
  #jobItems = 1;

  constructor(options: OrderedJobsOptions<Job, Result>) {
    this.#options = options;
    this.#pool = new ThreadPool(options);
  }

  /** Waits for room, then sends the job that `makeJob` returns. `count` is the most items that it may hold. */
  async send(makeJob: (count: number) => Job): Promise<void> {
    if (this.#pending.length >= this.#options.threads * JOBS_AHEAD) await this.#pending.shift();
    // Slow items are not queued behind each other, because another thread may become free first.
    const runOnThread = await this.#pool.nextFreeThread(this.#jobItems > 1 ? 2 : 1);
    const job = makeJob(this.#jobItems);
    const { count } = job;
    const done = runOnThread(job).then(({ result, ms }) => {
      this.#resizeJobs(count, ms);
      return result;
    });
    const taken = Promise.all([done, this.#pending.at(-1)]).then(([result]) =>
      this.#options.onResult(result, count),
    );
    // A failure also rejects all later promises, so it is thrown by the next `send` or `drain`.
    taken.catch(() => {});
    this.#pending.push(taken);
  }

  /** Waits until the result of every job so far has been delivered. */
  async drain(): Promise<void> {
    await this.#pending.at(-1);
  }

  /** Ends the threads, whatever they are doing. */
  close(): void {
    this.#pool.close();
  }

  /** Jobs grow gradually, because a few easy items do not mean that the next are easy. */
  #resizeJobs(count: number, ms: number): void {
    if (count >= this.#jobItems / 2 || ms > JOB_MS) {
      this.#jobItems = Math.min(Math.ceil((count * JOB_MS) / ms), 2 * this.#jobItems, MAX_JOB_ITEMS);
    }
  }
}
