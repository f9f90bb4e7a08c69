import { type Deadline, hasPassed, type Task } from '../core/task.js';

/** Reasoning that offers to pause far more often than a task should. */
export type Work<Result> = Generator<undefined, Result, void>;

const SLICE_MS = 1;

/**
 * Runs work as a task, taking up one of its pauses each millisecond. The clock decides only when to pause
 * and when to give up, which returns nothing; it never changes a result.
 */
export function* paced<Result>(
  work: Work<Result>,
  deadline: Deadline,
  found = (): number => 0,
): Task<Result | undefined> {
  for (let sliceStart = performance.now(); ; ) {
    const step = work.next();
    if (step.done) return step.value;
    if (hasPassed(deadline)) return undefined;
    if (performance.now() - sliceStart < SLICE_MS) continue;
    yield { found: found() };
    sliceStart = performance.now();
  }
}
