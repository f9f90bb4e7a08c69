import { type Deadline, hasPassed, type Task } from '../../../core/task.js';
import { type Job, JobQueue, type JobResult } from '../../../cover/parallel/jobs.js';
import type { Piece } from '../../../cover/search/pieces.js';
import { turnsOwed } from '../../../cover/search/turns.js';
import { type ExactCount, exactCount } from '../../../engine/search.js';
import type { ThreadPool } from '../../threads/thread-pool.js';
import { showFound } from './search.js';

export interface CoverRun {
  /** A job gives nothing if the time limit cut it short. */
  pool: ThreadPool<Job, JobResult | undefined>;
  threads: number;
  limit: number;
  deadline: Deadline;
  /** Runs on this thread between jobs. If it gives a result, that ends the search. */
  shortcut: Task<ExactCount | undefined>;
  /** `first` is the number of the first of these solutions, from 1. */
  print(texts: string[], first: number): Promise<void>;
}

interface Reply {
  job: Job;
  result: JobResult | undefined;
}

/** Hands out jobs and takes their replies, until the search ends or reaches a limit. */
export async function searchPieces(pieces: readonly Piece[], run: CoverRun): Promise<ExactCount> {
  const { pool, threads, limit, deadline, print } = run;
  const queue = new JobQueue(pieces, threads);
  const replies = new Replies();
  const shortcut = new Shortcut(run.shortcut);
  let count = 0;
  while (!queue.isDone && count < limit) {
    // A reply comes first, since it may bring the jobs that an idle thread needs.
    const send = queue.hasWaiting && !replies.hasAny ? await pool.nextFreeThread(2) : undefined;
    if (send && !replies.hasAny) {
      const job = queue.take();
      replies.expect(send(job).then(({ result }) => ({ job, result })));
      continue;
    }
    const { job, result } = await replies.next();
    if (!result) break;
    queue.finish(job, result.rest);
    await print(result.texts.slice(0, limit - count), count + 1);
    count += result.found;
    const { fraction } = queue;
    showFound({ found: count, fraction });
    const answer =
      queue.isDone || count >= limit ? undefined : shortcut.runIfDue(Math.max(fraction, count / limit));
    if (answer) return answer;
    if (hasPassed(deadline)) break;
  }
  return count < limit ? exactCount(count, queue.isDone) : exactCount(limit, false);
}

/** While the shortcut runs, no jobs are handed out. */
const MAX_SHORTCUT_MS = 40;
const OVERHEAD = 1 / 32;

/** Gives a task its share of the time, which is larger the longer backtracking is expected to take. */
class Shortcut {
  readonly #task: Task<ExactCount | undefined>;
  #firstCall?: number;
  #spentMs = 0;

  constructor(task: Task<ExactCount | undefined>) {
    this.#task = task;
  }

  runIfDue(fraction: number): ExactCount | undefined {
    const start = performance.now();
    this.#firstCall ??= start;
    const owedMs = turnsOwed(start - this.#firstCall - this.#spentMs, fraction, OVERHEAD) - this.#spentMs;
    for (let now = start; now - start < Math.min(owedMs, MAX_SHORTCUT_MS); ) {
      const step = this.#task.next();
      if (step.done) return step.value;
      this.#spentMs -= now;
      now = performance.now();
      this.#spentMs += now;
    }
    return undefined;
  }
}

/** Replies in the order in which they arrive. */
class Replies {
  readonly #settled: Promise<Reply>[] = [];
  #wake?: () => void;

  get hasAny(): boolean {
    return this.#settled.length > 0;
  }

  expect(reply: Promise<Reply>): void {
    const arrive = (): void => {
      this.#settled.push(reply);
      this.#wake?.();
    };
    reply.then(arrive, arrive);
  }

  async next(): Promise<Reply> {
    if (!this.hasAny) {
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    return this.#settled.shift() as Promise<Reply>;
  }
}
