// Counts or lists the solutions of an exact-cover problem, on one thread or several.

import { type Deadline, hasPassed } from '../../core/task.js';
import { type Job, JobQueue, type JobResult } from '../../cover/parallel/jobs.js';
import type { Piece } from '../../cover/search/pieces.js';
import type { CountResult } from '../../engine/search.js';
import { showProgress, timeLeft, withCommas } from '../output/progress.js';
import type { ThreadPool } from '../threads/thread-pool.js';

export interface CoverRun {
  /** A job gives nothing if the time limit cut it short. */
  pool: ThreadPool<Job, JobResult | undefined>;
  threads: number;
  limit: number;
  deadline: Deadline;
  /** `first` is the number of the first of these solutions, from 1. */
  print(texts: string[], first: number): Promise<void>;
}

interface Reply {
  job: Job;
  result: JobResult | undefined;
}

/** Hands out jobs and takes their replies, until the search ends or reaches a limit. */
export async function searchPieces(pieces: readonly Piece[], run: CoverRun): Promise<CountResult> {
  const { pool, threads, limit, deadline, print } = run;
  const queue = new JobQueue(pieces, threads);
  const replies = new Replies();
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
    showProgress(() => `${withCommas(count)} found${timeLeft(queue.fraction)}`);
    if (hasPassed(deadline)) break;
  }
  return count < limit ? { count, complete: queue.isDone } : { count: limit, complete: false };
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
