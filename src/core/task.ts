import { badOption } from './errors.js';

export interface Progress {
  /** Solutions, puzzles or other results so far. */
  found: number;
  /** The share of the work that is done, from 0 to 1, where it can be estimated. */
  fraction?: number;
  /** From `trueCandidates` alone: for each cell, the values that are known to be true so far. */
  candidates?: number[][];
}

/**
 * Work that pauses every millisecond or so. Tasks compose with `yield*`. A synchronous call ignores the
 * pauses, and a worker uses them to report progress and to cancel. Code that stops a task early must call its
 * `return`, so that `finally` blocks run.
 */
export type Task<Result> = Generator<Progress, Result, void>;

export function runToEnd<Result>(task: Generator<unknown, Result, void>): Result {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

/** Runs a task as part of a larger one. At each pause it reports `found` and `fraction`, not the task's own progress. */
export function* reporting<Result>(task: Task<Result>, found: number, fraction?: number): Task<Result> {
  try {
    for (;;) {
      const step = task.next();
      if (step.done) return step.value;
      yield { found, fraction };
    }
  } finally {
    task.return(undefined as Result);
  }
}

export interface TimeLimit {
  /** Milliseconds after which the call returns what it has, and says so. */
  timeoutMs?: number;
}

/** A time on the clock of `performance.now()`, or Infinity. */
export type Deadline = number;

export function deadlineAfter(timeoutMs = Infinity): Deadline {
  if (timeoutMs === Infinity) return Infinity;
  if (typeof timeoutMs !== 'number' || !(timeoutMs >= 0)) {
    throw badOption('timeoutMs', 'a number of milliseconds, 0 or more', timeoutMs);
  }
  return performance.now() + timeoutMs;
}

export function hasPassed(deadline: Deadline): boolean {
  return deadline !== Infinity && performance.now() >= deadline;
}
