// No one method is best on every problem, so several take turns, and the first to finish gives the answer.
// A turn is a slice of steps and not of time, so the same method wins on every run and every machine.
import type { Task } from '../../core/task.js';

/** The most turns that another method gets for each turn of backtracking. */
const MAX_TURNS = 4;

/**
 * How many turns the other method is owed in all, when backtracking has done `fraction` of its work in `turns`.
 * It may add about `overhead` times the turns that backtracking is expected to take.
 */
export function turnsOwed(turns: number, fraction: number, overhead: number): number {
  return turns * Math.min(MAX_TURNS, overhead / fraction);
}

/**
 * Runs tasks in turn until one returns true. One that returns false drops out. A task that is listed twice gets
 * twice the turns.
 */
export function* inTurns(tasks: readonly Task<boolean>[]): Task<void> {
  try {
    for (;;) {
      for (const task of tasks) {
        const step = task.next();
        if (!step.done) yield step.value;
        else if (step.value) return;
      }
    }
  } finally {
    for (const task of tasks) task.return(false);
  }
}

/** A task that does nothing in its first turns. */
export function* delayed<Result>(task: Task<Result>, turns: number): Task<Result> {
  for (let turn = 0; turn < turns; turn++) yield { found: 0 };
  return yield* task;
}
