import { removeSpareGivens } from '../assist/setting/spare-givens.js';
import { type Board, isVariant, withCells } from '../board/board.js';
import type { Task } from '../core/task.js';
import type { TimeSlice } from '../core/time-slice.js';
import { supportsSimd } from '../engine/runtime/webassembly.js';
import { digBands } from '../engine/sudoku/bands.js';
import { RepeatedSolver } from '../solve/repeated-solver.js';
import { variantEngine } from '../variants/solve/engine.js';
import { bySingles } from './quick-uniqueness.js';
import { dig } from './remove-givens.js';
import type { Group } from './symmetry.js';

/**
 * Empties each group without which the puzzle stays unique. An engine is only asked whether a solution exists,
 * never which, so all engines give the same puzzle.
 */
export function* digWhileUnique(
  solution: Board,
  groups: readonly Group[],
  timeSlice: TimeSlice,
): Task<Board> {
  if (isVariant(solution))
    return yield* removeSpareGivens(solution, groups, new RepeatedSolver(solution, timeSlice, variantEngine));
  if (solution.size === 9 && supportsSimd()) return withCells(solution, digBands(solution.cells, groups));
  const isPlainlyForced = bySingles(solution, Infinity, timeSlice);
  const solver = new RepeatedSolver(solution, timeSlice);
  return yield* dig(solution, groups, function* (puzzle, group) {
    if (yield* isPlainlyForced(puzzle, group)) return true;
    // The puzzle was unique with the group, so a second solution would have to differ in it.
    for (const cell of group) {
      if (!(yield* solver.pauseIfDue())) return false;
      const { exhausted } = yield* solver.solve(puzzle, 1, [{ cell, value: solution.cells[cell] }]);
      if (!exhausted) return false;
    }
    return true;
  });
}

/** Whether every given is needed. */
export function* isMinimal(puzzle: Board, solution: Board, timeSlice: TimeSlice): Task<boolean> {
  const cells = [...puzzle.cells.keys()];
  const blanks = cells.filter((cell) => !puzzle.cells[cell]);
  const givens = cells.filter((cell) => puzzle.cells[cell]);
  const dug = yield* digWhileUnique(solution, [blanks, ...givens.map((cell) => [cell])], timeSlice);
  return givens.every((cell) => dug.cells[cell]);
}
