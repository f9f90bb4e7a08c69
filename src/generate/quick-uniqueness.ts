// A few deductions, enough to show that emptied cells can be worked out again. That proves a puzzle unique
// without a search, and caps its rating. Seeds depend on these deductions, so they are kept apart from
// the techniques of src/logic, which may change.
import { assumeIn } from '../assist/tree/rank-choices.js';
import type { Board } from '../board/board.js';
import { bitOf, countValues, lowestValue } from '../board/value-masks.js';
import type { Task } from '../core/task.js';
import type { TimeSlice } from '../core/time-slice.js';
import { SweepGrid } from '../logic/singles/sweep-grid.js';
import { sweepGrid } from '../logic/singles/sweeps.js';
import type { RemovalTest } from './remove-givens.js';
import type { Group } from './symmetry.js';

/** Whether one kind of single shows that a blank cell holds `value`, which is its true value. */
type SingleTest = (grid: SweepGrid, cell: number, value: number) => boolean;

export const isLastBlank: SingleTest = ({ geometry, values }, cell) =>
  geometry.housesOf[cell].some((house) =>
    geometry.houses[house].cells.every((other) => other === cell || values[other]),
  );

export const isOnlyPlaceInBox: SingleTest = (grid, cell, value) =>
  grid.geometry.housesOf[cell].some(
    (house) => grid.countPlaces(house, value) === 1 && grid.geometry.houses[house].kind === 'box',
  );

const isOnlyPlace: SingleTest = (grid, cell, value) =>
  grid.geometry.housesOf[cell].some((house) => grid.countPlaces(house, value) === 1);

const isSingle: SingleTest = (grid, cell, value) =>
  grid.candidates[cell] === bitOf(value) || isOnlyPlace(grid, cell, value);

/** Strongest first. A puzzle that one of these solves is rated no higher than its `rating`. */
const SINGLES = [
  { rating: 2.3, isForced: isSingle },
  { rating: 1.5, isForced: isOnlyPlace },
  { rating: 1.2, isForced: isOnlyPlaceInBox },
  { rating: 0, isForced: isLastBlank },
];

/** Passes a puzzle if singles rated `ceiling` or less fill the group again. */
export function bySingles(solution: Board, ceiling: number, timeSlice: TimeSlice): RemovalTest {
  const [{ isForced }] = SINGLES.filter(({ rating }) => rating <= ceiling);
  return function* (puzzle, group) {
    return (yield* timeSlice.pauseIfDue()) && refills(SweepGrid.of(puzzle), group, solution, isForced);
  };
}

/** The same with every single, and with trials: a cell has two candidates, and singles refute one. */
export function byTrials(solution: Board, timeSlice: TimeSlice): RemovalTest {
  return function* (puzzle, group): Task<boolean> {
    const grid = SweepGrid.of(puzzle);
    const scratch = grid.clone();
    const { length } = solution.cells;
    sweepGrid(grid);
    // Visits the cells in a cycle, until a whole pass places nothing.
    for (let cell = 0, idle = 0; idle < length; cell = (cell + 1) % length, idle++) {
      if (isFilled(grid, group)) return true;
      if (countValues(grid.candidates[cell]) !== 2) continue;
      if (!(yield* timeSlice.pauseIfDue())) break;
      const value = solution.cells[cell];
      const other = lowestValue(grid.candidates[cell] ^ bitOf(value));
      if (!assumeIn(scratch.copy(grid), { cell, value: other }).contradicted) continue;
      assumeIn(grid, { cell, value });
      idle = -1;
    }
    return false;
  };
}

function refills(grid: SweepGrid, group: Group, { cells }: Board, isForced: SingleTest): boolean {
  for (let before = Infinity; grid.blanks < before; ) {
    before = grid.blanks;
    for (let cell = 0; cell < cells.length; cell++) {
      if (!grid.values[cell] && isForced(grid, cell, cells[cell])) grid.place(cell, cells[cell]);
    }
    if (isFilled(grid, group)) return true;
  }
  return false;
}

function isFilled({ values }: SweepGrid, group: Group): boolean {
  return group.every((cell) => values[cell]);
}
