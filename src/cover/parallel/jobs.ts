// A search as short jobs that any thread can do. A job searches for a few milliseconds and returns the
// rest as a resume point, which can be halved. So no thread is idle for long, even in an unbalanced tree.

import { SLICE_STEPS } from '../../core/step-budget.js';
import type { Task } from '../../core/task.js';
import { halves, type ResumePoint, shareOf } from '../../engine/cover/resume-point.js';
import type { Problem } from '../problem/problem.js';
import type { CoverEngineName, CoverEngines } from '../search/engines.js';
import { type LoadedPiece, loadPiece } from '../search/load-piece.js';
import type { Piece } from '../search/pieces.js';

export interface Job {
  piece: Piece;
  /** The piece's index in its part. It tells a thread whether it has that piece loaded. */
  number: number;
  /** Absent until the piece has been begun. */
  resumePoint?: ResumePoint;
}

export interface JobResult {
  found: number;
  /** The solutions, if they are wanted. */
  texts: string[];
  /** Empty if the job is finished. */
  rest: ResumePoint;
}

/** Jobs lengthen as a run goes on: messages then cost less, and the last job is still a small part of it. */
const MIN_JOB_MS = 8;
const MAX_JOB_MS = 50;
const JOB_SHARE_OF_RUN = 1 / 25;
/** A job that was slow to reach its resume point searches for this many times as long. */
const SEARCH_PER_SETUP = 8;
const MAX_JOB_TEXT = 4 << 20;

/** Does jobs on one thread. It keeps the last piece loaded, since the next job is likely to be of the same. */
export class JobRunner {
  readonly #load: (piece: Piece) => Task<LoadedPiece>;
  readonly #render?: (options: number[]) => string;
  readonly #startedAt = performance.now();
  #loaded?: LoadedPiece & { number: number };

  /** Without `render`, jobs only count. */
  constructor(
    engines: CoverEngines,
    engine: CoverEngineName,
    problem: Problem,
    render?: (options: number[]) => string,
  ) {
    this.#load = (piece) => loadPiece(engines, engine, problem, piece);
    this.#render = render;
  }

  *run({ piece, number, resumePoint }: Job): Task<JobResult> {
    const start = performance.now();
    if (this.#loaded?.number !== number) {
      this.#loaded?.search.release();
      this.#loaded = { ...(yield* this.#load(piece)), number };
    }
    // A new piece is returned at once, so that other threads can share it.
    if (!resumePoint) return yield* this.#search(this.#loaded, 0);
    yield* this.#loaded.search.resume(resumePoint);
    const usual = Math.min(MAX_JOB_MS, MIN_JOB_MS + JOB_SHARE_OF_RUN * (start - this.#startedAt));
    const setup = performance.now() - start;
    return yield* this.#search(this.#loaded, Math.max(usual, SEARCH_PER_SETUP * setup));
  }

  *#search({ search, solution }: LoadedPiece, ms: number): Task<JobResult> {
    const end = performance.now() + ms;
    const before = search.found;
    const texts: string[] = [];
    for (let length = 0; ; ) {
      const target = this.#render ? search.found + 1 : Infinity;
      const exhausted = search.advance(SLICE_STEPS, target);
      if (this.#render && search.found === target) {
        const text = this.#render(solution());
        texts.push(text);
        length += text.length;
      }
      if (exhausted || length > MAX_JOB_TEXT || performance.now() >= end) break;
      yield { found: search.found - before };
    }
    return { found: search.found - before, texts, rest: search.resumePoint() };
  }
}

/** The jobs that are waiting or under way. With one thread, they come in the order of a plain search. */
export class JobQueue {
  /** The next job is the last. */
  readonly #waiting: Job[];
  readonly #underWay = new Set<Job>();
  readonly #pieces: number;
  readonly #wanted: number;

  constructor(pieces: readonly Piece[], threads: number) {
    this.#waiting = pieces.map((piece, number) => ({ piece, number })).reverse();
    this.#pieces = pieces.length;
    // Enough that each thread always has a next job waiting.
    this.#wanted = threads > 1 ? 3 * threads : 0;
  }

  get hasWaiting(): boolean {
    return this.#waiting.length > 0;
  }

  get isDone(): boolean {
    return this.#open === 0;
  }

  /** Knuth's estimate of the share that is done. */
  get fraction(): number {
    const shares = [...this.#waiting, ...this.#underWay].map(({ resumePoint }) =>
      resumePoint ? shareOf(resumePoint) : 1,
    );
    return Math.max(0, 1 - shares.reduce((sum, share) => sum + share, 0) / this.#pieces);
  }

  get #open(): number {
    return this.#waiting.length + this.#underWay.size;
  }

  take(): Job {
    const job = this.#waiting.pop() as Job;
    this.#underWay.add(job);
    return job;
  }

  finish(job: Job, rest: ResumePoint): void {
    const points = rest.length === 0 ? [] : [rest];
    while (points.length > 0 && this.#open + points.length <= this.#wanted) {
      const [earlier, later] = halves(points[0]);
      if (!later) break;
      points.splice(0, 1, earlier, later);
    }
    this.#underWay.delete(job);
    for (const resumePoint of points.reverse()) this.#waiting.push({ ...job, resumePoint });
  }
}
