// No one method is best on every problem, so several take turns, and the first to finish gives the answer.
// A turn is a slice of steps and not of time, so the same method wins on every run and every machine.
import type { Task } from '../../core/task.js';

/** The most turns that another method gets for each turn of backtracking. */
const MAX_TURNS = 4;
/** The most that the other method may add to the time that backtracking is expected to take. */
const MAX_OVERHEAD = 1 / 16;

/** How many turns the other method is owed in all, when backtracking has done `fraction` of its work in `turns`. */
export function turnsOwed(turns: number, fraction: number): number {
  return Math.floor(turns * Math.min(MAX_TURNS, MAX_OVERHEAD / fraction));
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
