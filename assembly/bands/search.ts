// Depth-first search on a stack of grids. A guess copies the grid, so nothing is ever undone, and the grids
// on the stack are always exactly what is left to search.
import { chooseCell } from './branch';
import { copyWithPlacement, digitsAt, removeDigits, writeGrid } from './grid';
import { BUDGET, GRID_BYTES, STACK, TOP } from './layout';
import { OPEN, propagate, SOLVED } from './propagate';

/** Starts a search of the grid at the bottom of the stack. */
export function begin(): void {
  store<i32>(TOP, STACK);
}

export function pendingGrids(): i32 {
  return (load<i32>(TOP) + GRID_BYTES - STACK) / GRID_BYTES;
}

/** Searches for the next solution. Returns false if the stack or the budget runs out first. */
export function findNext(): bool {
  let grid = load<i32>(TOP);
  let budget = load<i32>(BUDGET);
  let solved = false;
  while (!solved && grid >= STACK && budget > 0) {
    budget--;
    const state = propagate(grid);
    if (state === OPEN) {
      split(grid);
      grid += GRID_BYTES;
    } else {
      solved = state === SOLVED;
      grid -= GRID_BYTES;
    }
  }
  store<i32>(TOP, grid);
  store<i32>(BUDGET, budget);
  return solved;
}

/** Pushes a copy of the grid with one guess made, and removes that guess from the original. */
function split(grid: i32): void {
  const offset = chooseCell(grid);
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
