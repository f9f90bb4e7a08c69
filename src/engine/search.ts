import { badOption } from '../core/errors.js';
import { SLICE_STEPS } from '../core/step-budget.js';
import {
  type Deadline,
  deadlineAfter,
  hasPassed,
  type Progress,
  type Task,
  type TimeLimit,
} from '../core/task.js';

/** What every engine offers: a search that runs for a number of steps, returns, and can then be resumed. */
export interface Search {
  /** Solutions found so far. It never passes the `target` of `advance`. */
  readonly found: number;
  /** The share of the search that is done, from 0 to 1, if the engine can tell. */
  readonly fraction?: number;
  /**
   * Runs until `found` reaches `target`, about `budget` steps are spent, or nothing is left to try.
   * Returns true only in the last case. Any positive budget makes progress.
   */
  advance(budget: number, target: number): boolean;
  /** The latest solution, as cells or as option indexes. Valid just after `advance` reached its target. */
  solution(): number[];
  /** Frees the engine's memory for the next search. Without this call, the next search is slower but still correct. */
  release(): void;
}

/** Caps a budget or a target for one call of a kernel, which counts in 32 bits. JavaScript keeps the totals. */
export function forOneCall(amount: number): number {
  return Math.min(Math.ceil(amount), 1 << 30);
}

export const DEFAULT_COUNT_LIMIT = 1_000_000;

export type Outcome = 'reached' | 'exhausted' | 'gave-up';

export interface Limits extends TimeLimit {
  /** Stop at this many solutions. */
  limit?: number;
}

export interface CountResult {
  count: number;
  /** False if a limit stopped the search, so that there may be more. */
  complete: boolean;
}

/** What `count` returns. Above 2^53 its `count` is rounded, and it is at most `Number.MAX_VALUE`. */
export interface ExactCount extends CountResult {
  /** The same number as a string of decimal digits, never rounded. */
  exact: string;
}

export function exactCount(count: number | bigint, complete: boolean): ExactCount {
  return { count: Math.min(Number(count), Number.MAX_VALUE), complete, exact: `${count}` };
}

/** A lazy iterator. Its return value says whether the search ran to its end. */
export type Solutions<Solution> = Generator<Solution, CountResult, void>;

/** Advances a search, slice by slice, until it has found `target` solutions in all. */
export function* seek(search: Search, target: number, deadline: Deadline): Task<Outcome> {
  while (search.found < target) {
    const exhausted = search.advance(SLICE_STEPS, target);
    if (search.found >= target) break;
    if (exhausted) return 'exhausted';
    if (hasPassed(deadline)) return 'gave-up';
    yield { found: search.found, fraction: search.fraction };
  }
  return 'reached';
}

export function checkLimit(limit: number): number {
  if (limit === Infinity || (Number.isInteger(limit) && limit >= 0)) return limit;
  throw badOption('limit', 'a whole number, 0 or more, or Infinity', limit);
}

/** Yields solutions, and also pauses as a task does, so that a worker can stream them and stay responsive. */
export type Listing<Solution> = Generator<{ solution: Solution } | Progress, CountResult, void>;

/** `read` turns the search's latest solution into what the caller wants. */
export function listSolutions<Solution>(
  start: () => Search,
  read: (solution: number[]) => Solution,
  limits: Limits,
): Listing<Solution> {
  // Checked outside the generator, so that a bad option throws at the call and not at the first `next`.
  const limit = checkLimit(limits.limit ?? Infinity);
  const deadline = deadlineAfter(limits.timeoutMs);
  return (function* () {
    const search = start();
    try {
      while (search.found < limit) {
        const outcome = yield* seek(search, search.found + 1, deadline);
        if (outcome !== 'reached') return { count: search.found, complete: outcome === 'exhausted' };
        yield { solution: read(search.solution()) };
        if (hasPassed(deadline)) break;
      }
      return { count: search.found, complete: false };
    } finally {
      search.release();
    }
  })();
}

/** The solutions of a listing without its pauses. */
export function* solutionsOf<Solution>(listing: Listing<Solution>): Solutions<Solution> {
  try {
    for (;;) {
      const step = listing.next();
      if (step.done) return step.value;
      if ('solution' in step.value) yield step.value.solution;
    }
  } finally {
    listing.return(undefined as never);
  }
}
