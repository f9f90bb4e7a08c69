// Spreads jobs over threads. The main thread is one of them, so a short run starts no other.
import { setImmediate } from 'node:timers/promises';
import { parentPort, Worker } from 'node:worker_threads';
import { type Endpoint, expose, transfer } from 'comlink';
import { type Progress, runToEnd, type Task } from '../../core/task.js';
import type { Reply, Request } from '../../worker/protocol.js';
import { createService } from '../../worker/serve.js';
import { linkNodeWorker } from '../../worker/spawn.js';
import { Thread } from '../../worker/thread.js';
import { THREAD_LIMITS, threadsThatFit } from '../address-space.js';

/** How long the main thread works alone. Starting a thread takes about as long. */
const ALONE_MS = 25;
/** How long the main thread works before it handles messages from the other threads, if there are any. */
const SLICE_MS = 3;

/** A job's result, and the milliseconds that it took. */
export interface Timed<Result> {
  result: Result;
  ms: number;
}

/** A job or a result may name a buffer that is transferred to the other thread instead of being copied. */
export interface Movable {
  moved?: ArrayBufferLike;
}

function withTransfer<Message>(message: Message, content: unknown): Message {
  const { moved } = (content ?? {}) as Movable;
  return moved ? transfer(message, [moved as ArrayBuffer]) : message;
}

/** The main function of the other threads. Each runs one job at a time, so that time limits are fair. */
export function serveJobs<Job, Result>(work: (job: Job) => Task<Result>): void {
  const calls = {
    ready: () => true,
    work(job: Job): Timed<Result> {
      const start = performance.now();
      return { result: runToEnd(work(job)), ms: performance.now() - start };
    },
  };
  const service = createService(calls, () => {});
  async function advance(job: number, request: Request): Promise<Reply> {
    const reply = await service.advance(job, request);
    return withTransfer(reply, (reply.value as Timed<Result> | undefined)?.result);
  }
  expose({ advance }, parentPort as unknown as Endpoint);
}

export interface ThreadPoolOptions<Job, Result> {
  /** The most threads, counting the main one. */
  threads: number;
  /** Runs a job on the main thread. The other threads pass the same function to `serveJobs`. */
  work(job: Job): Task<Result>;
  /** Called while a job on the main thread runs long. */
  onPause?(progress: Progress): void;
  workerData?: unknown;
  /** Whether the run is known to be long, so that threads are worth starting at once. */
  isLong?: boolean;
}

export class ThreadPool<Job, Result> {
  readonly #options: ThreadPoolOptions<Job, Result>;
  readonly #started: Thread[] = [];
  readonly #ready: Thread[] = [];
  readonly #threadsThatFit = threadsThatFit();
  #isBusy = false;
  #workedMs = 0;
  #jobs = 0;
  #wake?: () => void;

  constructor(options: ThreadPoolOptions<Job, Result>) {
    this.#options = options;
    if (options.isLong) this.#grow();
  }

  /**
   * Waits for a thread with room, and returns the function that hands it one job. With a `depth` of 2, a
   * thread already has its next job when it finishes one.
   */
  async nextFreeThread(depth: number): Promise<(job: Job) => Promise<Timed<Result>>> {
    for (;;) {
      const thread =
        this.#ready.find(({ load }) => load === 0) ?? this.#ready.find(({ load }) => load < depth);
      if (thread) return (job) => this.#call(thread, 'work', job) as Promise<Timed<Result>>;
      if (!this.#isBusy) return (job) => this.#workHere(job);
      if (this.#workedMs > ALONE_MS) this.#grow();
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
  }

  /** Doubles the pool each time the newest threads are all busy, so that few threads start needlessly. */
  #grow(): void {
    const size = Math.min(this.#options.threads, this.#threadsThatFit, 2 * (this.#ready.length + 1));
    while (this.#started.length + 1 < size) {
      // A thread runs this program with the same arguments, so it gets the same command and flags.
      const settings = {
        argv: process.argv.slice(2),
        execArgv: [],
        resourceLimits: THREAD_LIMITS,
        workerData: this.#options.workerData,
      };
      const thread = new Thread((listener) =>
        linkNodeWorker(new Worker(process.argv[1], settings), listener),
      );
      this.#started.push(thread);
      // If it cannot start, the others do its work.
      this.#call(thread, 'ready').then(
        () => this.#ready.push(thread),
        () => {},
      );
    }
  }

  async #call(thread: Thread, name: string, job?: Job): Promise<unknown> {
    try {
      const request = withTransfer({ name, args: [job], wantsProgress: false }, job);
      return (await thread.advance(this.#jobs++, request)).value;
    } finally {
      this.#wake?.();
    }
  }

  async #workHere(job: Job): Promise<Timed<Result>> {
    this.#isBusy = true;
    try {
      const task = this.#options.work(job);
      const before = this.#workedMs;
      for (;;) {
        await setImmediate();
        const step = this.#runSlice(task);
        if (step.done) return { result: step.value, ms: this.#workedMs - before };
        this.#options.onPause?.(step.value);
        this.#wake?.();
      }
    } finally {
      this.#isBusy = false;
      this.#wake?.();
    }
  }

  #runSlice(task: Task<Result>): IteratorResult<Progress, Result> {
    const start = performance.now();
    const end = start + (this.#started.length > 0 ? SLICE_MS : ALONE_MS);
    let step = task.next();
    while (!step.done && performance.now() < end) step = task.next();
    this.#workedMs += performance.now() - start;
    return step;
  }

  close(): void {
    for (const thread of this.#started) thread.stop();
  }
}
