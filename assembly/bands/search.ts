// Depth-first search on a stack of grids. A guess copies the grid, so nothing is ever undone, and the grids
// on the stack are always exactly what is left to search.
//
// A grid that is well filled and still needs one guess after another usually has many solutions, and then almost any
// guess leads to one. So until it first backtracks, the search takes the first cell that it finds, and propagates
// for only one round after each guess. What that round misses is found by the next guess's round.
import { chooseCell, firstCellWith, NO_CELL } from './branch';
import { copyWithPlacement, countPlaced, digitsAt, removeDigits, writeGrid } from './grid';
import { BUDGET, GRID_BYTES, LATE_GUESSES, STACK, TOP } from './layout';
import { OPEN, propagate, SOLVED } from './propagate';

/** A guess is *late* if this many cells are placed. */
const WELL_FILLED = 32;
/** After this many late guesses in a row, guesses are made quickly. */
const LATE_GUESSES_TO_HURRY = 2;
/** So low that no run of guesses can count up from it to a hurry. */
const NEVER_AGAIN = -100;

/** Starts a search of the grid at the bottom of the stack. */
export function begin(): void {
  store<i32>(TOP, STACK);
  store<i32>(LATE_GUESSES, 0);
}

export function pendingGrids(): i32 {
  return (load<i32>(TOP) + GRID_BYTES - STACK) / GRID_BYTES;
}

/** Searches for the next solution. Returns false if the stack or the budget runs out first. */
export function findNext(): bool {
  let grid = load<i32>(TOP);
  let budget = load<i32>(BUDGET);
  let lateGuesses = load<i32>(LATE_GUESSES);
  let solved = false;
  while (!solved && grid >= STACK && budget > 0) {
    budget--;
    const state = propagate(grid, lateGuesses >= LATE_GUESSES_TO_HURRY);
    if (state === OPEN) {
      lateGuesses += i32(countPlaced(grid) >= WELL_FILLED);
      const offset = lateGuesses < LATE_GUESSES_TO_HURRY ? chooseCell(grid) : firstCellWith(grid, 2);
      if (offset === NO_CELL) {
        // The round may have filled the last cells. The grid is examined again, in full.
        lateGuesses = 0;
        continue;
      }
      split(grid, offset);
      grid += GRID_BYTES;
    } else {
      solved = state === SOLVED;
      lateGuesses = NEVER_AGAIN;
      grid -= GRID_BYTES;
    }
  }
  store<i32>(TOP, grid);
  store<i32>(BUDGET, budget);
  store<i32>(LATE_GUESSES, lateGuesses);
  return solved;
}

/** Pushes a copy of the grid with one guess made, and removes that guess from the original. */
function split(grid: i32, offset: i32): void {
  const digits = digitsAt(grid, offset);
  const lowest = digits & -digits;
  const others = digits ^ lowest;
  copyWithPlacement(grid, grid + GRID_BYTES, offset, lowest);
  if (others & (others - 1)) removeDigits(grid, offset, lowest);
  else copyWithPlacement(grid, grid, offset, others);
}

/** Writes the solution that `findNext` has just taken off the stack. */
export function writeSolution(text: i32): void {
  writeGrid(load<i32>(TOP) + GRID_BYTES, text);
}
