import { type Board, withCells } from '../board/board.js';
import type { Task } from '../core/task.js';
import type { Pace } from '../core/time-slice.js';
import { supportsSimd } from '../engine/runtime/webassembly.js';
import { digBands } from '../engine/sudoku/bands.js';
import { Questions } from '../solve/repeated-solver.js';
import { bySingles } from './quick-uniqueness.js';
import { dig } from './remove-givens.js';
import type { Group } from './symmetry.js';

/**
 * Empties every group that the puzzle can spare and stay unique. An engine is only ever asked whether there
 * is a solution, never for one, so all engines dig alike.
 */
export function* digWhileUnique(solution: Board, groups: readonly Group[], pace: Pace): Task<Board> {
  if (solution.size === 9 && supportsSimd()) return withCells(solution, digBands(solution.cells, groups));
  const isPlainlyForced = bySingles(solution, Infinity, pace);
  const questions = new Questions(solution, pace);
  try {
    return yield* dig(solution, groups, function* (puzzle, group) {
      if (yield* isPlainlyForced(puzzle, group)) return true;
      // The puzzle was unique with the group, so a second solution would have to differ in it.
      for (const cell of group) {
        if (!(yield* questions.goOn())) return false;
        const { exhausted } = yield* questions.ask(puzzle, 1, [{ cell, value: solution.cells[cell] }]);
        if (!exhausted) return false;
      }
      return true;
    });
  } finally {
    questions.release();
  }
}

/** Whether every given is needed. */
export function* isMinimal(puzzle: Board, solution: Board, pace: Pace): Task<boolean> {
  const cells = [...puzzle.cells.keys()];
  const blanks = cells.filter((cell) => !puzzle.cells[cell]);
  const givens = cells.filter((cell) => puzzle.cells[cell]);
  const dug = yield* digWhileUnique(solution, [blanks, ...givens.map((cell) => [cell])], pace);
  return givens.every((cell) => dug.cells[cell]);
}
