// The 9×9 kernel. Read fields.ts and grid.ts for the layout, propagate.ts for the deductions, then search.ts.
import { digitsAt, offsetOfCell, readGrid, removeDigits } from './grid';
import { BUDGET, GRID_BYTES, PUZZLE, SOLUTION, STACK } from './layout';
import { begin, findNext, writeSolution } from './search';

// Exports have short names, because each is downloaded twice: in the kernel, and in the code that calls it.
export { solveLines as solve } from './lines';
export { pendingGrids as depth } from './search';

/** Starts a search of the puzzle at `PUZZLE`. */
export function start(): void {
  readGrid(PUZZLE, STACK);
  begin();
}

/** Call between `start` and the first `advance`. */
export function forbid(cell: i32, value: i32): void {
  removeDigits(STACK, offsetOfCell(cell), 1 << (value - 1));
}

/** Examines up to `budget` grids, and returns how many solutions it found. The `wanted`-th goes to `SOLUTION`. */
export function advance(budget: i32, wanted: i32): i32 {
  store<i32>(BUDGET, budget);
  let found = 0;
  while (found < wanted && findNext()) found++;
  if (found === wanted) writeSolution(SOLUTION);
  return found;
}

/** The candidates of a cell in a grid on the stack, with bit 0 for the digit 1. */
export function digits(index: i32, cell: i32): i32 {
  return digitsAt(STACK + index * GRID_BYTES, offsetOfCell(cell));
}
