// Jobs leave in order, are done on any thread, and their results are taken in order again. Sending waits
// whenever too many are on their way, so memory stays flat however long the run.
import { ThreadPool, type ThreadPoolOptions } from './thread-pool.js';

/** Jobs are sized to take this long: enough to be worth a message, little enough to share out evenly. */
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
  /** For each job on its way, oldest first: settles when its result has been taken. */
  readonly #underWay: Promise<void>[] = [];
  #jobItems = 1;

  constructor(options: OrderedJobsOptions<Job, Result>) {
    this.#options = options;
    this.#pool = new ThreadPool(options);
  }

  /** Waits for room, then sends a job of up to the `count` items that `makeJob` is offered. */
  async send(makeJob: (count: number) => Job): Promise<void> {
    if (this.#underWay.length >= this.#options.threads * JOBS_AHEAD) await this.#underWay.shift();
    // A slow item must not wait behind another while a thread may fall idle.
    const hand = await this.#pool.nextFreeThread(this.#jobItems > 1 ? 2 : 1);
    const job = makeJob(this.#jobItems);
    const { count } = job;
    const done = hand(job).then(({ result, ms }) => {
      this.#resizeJobs(count, ms);
      return result;
    });
    const taken = Promise.all([done, this.#underWay.at(-1)]).then(([result]) =>
      this.#options.onResult(result, count),
    );
    // A failure passes down the queue, and surfaces where that is next awaited.
    taken.catch(() => {});
    this.#underWay.push(taken);
  }

  /** Waits until the result of every job so far has been taken. */
  async drain(): Promise<void> {
    await this.#underWay.at(-1);
  }

  /** Ends the threads, whatever they are doing. */
  close(): void {
    this.#pool.close();
  }

  /** Growth is gradual, because a few easy items say little about the next. */
  #resizeJobs(count: number, ms: number): void {
    if (count >= this.#jobItems / 2 || ms > JOB_MS) {
      this.#jobItems = Math.min(Math.ceil((count * JOB_MS) / ms), 2 * this.#jobItems, MAX_JOB_ITEMS);
    }
  }
}
