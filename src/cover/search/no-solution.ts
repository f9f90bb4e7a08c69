import { type Deadline, hasPassed, type Task } from '../../core/task.js';
import { reasonForNone } from '../bounds/reason.js';
import type { Problem } from '../problem/problem.js';

export interface NoSolution {
  status: 'none';
  /** Why, in words, if a counting argument shows it. */
  reason?: string;
}

/** Enough for the argument on a small problem, which backtracking ends within its first turn. */
const MIN_TURNS = 4;

/** The result of a search that found nothing in `turns` slices. Looking for a reason takes about as long again. */
export function* noSolution(problem: Problem, turns: number, deadline: Deadline): Task<NoSolution> {
  const task = reasonForNone(problem);
  for (let turn = -MIN_TURNS; turn < 2 * turns && !hasPassed(deadline); turn++) {
    const step = task.next();
    if (step.done) return step.value ? { status: 'none', reason: step.value } : { status: 'none' };
    yield step.value;
  }
  return { status: 'none' };
}
