// What `check` shows when no one-cell repair fits.
import type { Board } from '../../board/board.js';
import { isVariant, withValue } from '../../board/board.js';
import type { Task } from '../../core/task.js';
import { SweepGrid } from '../../logic/singles/sweep-grid.js';
import { sweepGrid } from '../../logic/singles/sweeps.js';
import type { RepeatedSolver } from '../../solve/repeated-solver.js';
import { findVariantClashes } from '../../variants/broken-rules.js';

/**
 * Givens that have no solution together, though they have one without any one of them. If time runs out they
 * still contradict each other, but may include some that are not needed.
 */
export function* findConflict(puzzle: Board, solver: RepeatedSolver): Task<number[]> {
  const [clash] = findVariantClashes(puzzle);
  if (clash) return clash.cells.slice(0, 2);
  let core = puzzle;
  // Sweeps go first: they are quick, and the conflict that they leave is one that a person can verify.
  for (const exact of [false, true]) {
    for (const cell of givenCells(core)) {
      if (!(yield* solver.pauseIfDue())) break;
      const rest = withValue(core, cell, 0);
      if (exact ? (yield* solver.solve(rest, 1)).exhausted : sweepsRefute(rest)) core = rest;
    }
  }
  return givenCells(core);
}

function sweepsRefute(board: Board): boolean {
  const grid = SweepGrid.of(board);
  sweepGrid(grid);
  return grid.contradicted;
}

function givenCells({ cells }: Board): number[] {
  return [...cells.keys()].filter((cell) => cells[cell]);
}

/** Every cell that does not have the same value in all solutions, of which `known` are two or more. */
export function* findUndecided(puzzle: Board, known: number[][], solver: RepeatedSolver): Task<number[]> {
  const [first] = known;
  const undecided = new Set<number>();
  const unused = (value: number): boolean => !puzzle.cells.includes(value);
  // Under classic rules, unused values can swap places, if there are two.
  const swappable = new Set(isVariant(puzzle) ? [] : first.filter(unused));
  const learnFrom = (solution: number[]): void => {
    solution.forEach((value, cell) => {
      if (value !== first[cell] || (swappable.size > 1 && swappable.has(value))) undecided.add(cell);
    });
  };
  known.forEach(learnFrom);
  for (const [cell, value] of first.entries()) {
    if (puzzle.cells[cell] || undecided.has(cell)) continue;
    if (!(yield* solver.pauseIfDue())) break;
    (yield* solver.solve(puzzle, 1, [{ cell, value }])).solutions.forEach(learnFrom);
  }
  return [...undecided].sort((one, other) => one - other);
}
