import { type Board, withoutCells, withValue } from '../../board/board.js';
import type { Task } from '../../core/task.js';
import type { RepeatedSolver } from '../../solve/repeated-solver.js';

/**
 * Empties each group of cells in turn, if the puzzle stays unique without it. `unique` has exactly one solution.
 * A run of groups is first tried all at once, which gives the same puzzle in fewer searches where many givens can go.
 */
export function* removeSpareGivens(
  unique: Board,
  groups: readonly (readonly number[])[],
  solver: RepeatedSolver,
): Task<Board> {
  let puzzle = unique;
  for (let start = 0, length = Math.ceil(groups.length / 3); start < groups.length; ) {
    if (!(yield* solver.pauseIfDue())) break;
    const run = groups.slice(start, start + length).flat();
    const emptier = withoutCells(puzzle, run);
    const staysUnique =
      run.length === 1
        ? yield* isSpare(puzzle, run[0], solver)
        : (yield* solver.count(emptier, 2)) === 1 && !solver.timedOut;
    if (staysUnique) puzzle = emptier;
    if (staysUnique || length === 1) start += length;
    length = Math.ceil(length / 2);
  }
  return puzzle;
}

/** Whether a puzzle that has one solution still has one without the given in `cell`. False if time runs out. */
export function* isSpare(unique: Board, cell: number, solver: RepeatedSolver): Task<boolean> {
  const value = unique.cells[cell];
  return !value || (yield* solver.solve(withValue(unique, cell, 0), 1, [{ cell, value }])).exhausted;
}
