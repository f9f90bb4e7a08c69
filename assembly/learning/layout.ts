// What the kernel and its driver, src/engine/sudoku/clause-learning.ts, agree on. The whole search lives in memory:
//
//   | state | board | tables | variables | groups | learned clauses →     free     ← their watches |

export const MAX_SIZE: i32 = 25;
export const MAX_CELLS: i32 = MAX_SIZE * MAX_SIZE;
export const HOUSES_PER_CELL: i32 = 3;

/** A word for each cell: the values that it may not take. Bit 0 stands for the value 1. */
export const FORBIDDEN: i32 = 128;
/** For each cell, a byte for each house that it is in. */
export const HOUSES: i32 = FORBIDDEN + 4 * MAX_CELLS;
/** A byte for each cell. The driver writes the givens, and 0 for a blank; the kernel fills in the blanks. */
export const CELLS: i32 = HOUSES + HOUSES_PER_CELL * MAX_CELLS;
export const TABLES: i32 = 0x2000;
export const VARIABLES: i32 = 0x40000;

/** Enough for the variables and groups of an empty board, and for a few of the longest clauses. */
export function leastBytes(size: i32): i32 {
  return VARIABLES + 64 * size * size * (size + 1);
}
