// Byte addresses in linear memory. The driver imports this file too.

/** The address of the grid to examine next; below `STACK` once the search is over. */
export const TOP = 0;
/** What is left of the budget, in grids examined. */
export const BUDGET = 4;
/** How many guesses in well-filled grids the search has made without backtracking. */
export const LATE_GUESSES = 8;
/** How many bytes of `LINES_IN` the last `solveLines` used. */
export const CONSUMED = 12;
/** 81 characters each. */
export const PUZZLE = 16;
export const SOLUTION = 112;
/** Nine vectors of candidates, and one of placed digits. */
export const GRID_BYTES = 160;
/** Grids not yet examined. Each guess fills a cell, so there are never more than 82. */
export const STACK = 256;
export const STACK_END = STACK + 83 * GRID_BYTES;

/** `solveLines` works on this many lines at a time. */
export const MAX_LINES = 512;
/** A line as it is written: 81 characters and LF. One that is read may have a CR too. */
export const LINE_BYTES = 82;
export const LINES_IN = STACK_END;
export const LINES_OUT = LINES_IN + MAX_LINES * (LINE_BYTES + 1);
/** A byte for each line: the number of solutions found, or `UNFINISHED`. */
export const COUNTS = LINES_OUT + MAX_LINES * LINE_BYTES;
export const LINES_END = COUNTS + MAX_LINES;
export const UNFINISHED = 3;
