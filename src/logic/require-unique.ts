import type { Board } from '../board/board.js';
import type { Deadline, Task, TimeLimit } from '../core/task.js';
import type { ParseOptions } from '../variants/parse.js';
import { solveVariantBoardTask } from '../variants/solve/calls.js';
import type { WordingOption } from './wording/wording.js';

export interface LogicOptions extends ParseOptions, TimeLimit, WordingOption {}

/** A puzzle that is known to have this solution and no other. */
export interface ProperPuzzle {
  puzzle: Board;
  solution: readonly number[];
}

/** The statuses of `solve` for which there is no hint, explanation or rating. */
export type Unsettled = 'multiple' | 'none' | 'gave-up';

/** Every call solves first, so the techniques that assume one solution only run on puzzles that have one. */
export function* solveForLogic(puzzle: Board, deadline: Deadline): Task<ProperPuzzle | Unsettled> {
  const timeoutMs = Math.max(0, deadline - performance.now());
  const result = yield* solveVariantBoardTask(puzzle, { timeoutMs });
  switch (result.status) {
    case 'unique':
    case 'solved':
      return { puzzle, solution: result.solution.cells };
    default:
      return result.status;
  }
}
