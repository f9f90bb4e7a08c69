// Depth-first search on a stack of grids. A guess copies the grid, so nothing is ever undone, and the grids
// on the stack are always exactly what is left to search.
import { chooseSite } from './branch';
import { copyGrid, digitsAt, GRID_BYTES, removeDigits, writeGrid } from './grid';
import { BUDGET, STACK, TOP } from './layout';
import { OPEN, propagate, SOLVED } from './propagate';

/** Starts a search of the grid at the bottom of the stack. */
export function begin(): void {
  store<i32>(TOP, STACK);
}

export function gridsWaiting(): i32 {
  return (load<i32>(TOP) + GRID_BYTES - STACK) / GRID_BYTES;
}

/** False if the stack or the budget ran out first. */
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

/** Puts a copy with one guess made on top of the grid, which keeps the other possibilities. */
function split(grid: i32): void {
  const site = chooseSite(grid);
  const digits = digitsAt(grid, site);
  const lowest = digits & -digits;
  copyGrid(grid, grid + GRID_BYTES);
  removeDigits(grid, site, lowest);
  removeDigits(grid + GRID_BYTES, site, digits ^ lowest);
}

/** The solution that `findNext` has just taken off the stack. */
export function writeSolution(text: i32): void {
  writeGrid(load<i32>(TOP) + GRID_BYTES, text);
}
