// Byte addresses in linear memory. The driver imports this file too.

/** The address of the grid to examine next; below `STACK` once the search is over. */
export const TOP = 0;
/** What is left of the budget, in grids examined. */
export const BUDGET = 4;
/** How many bytes of `LINES_IN` the last `solveLines` used. */
export const CONSUMED = 12;
/** 81 characters each. */
export const PUZZLE = 16;
export const SOLUTION = 112;
/** The grid that `dig` works on. */
export const GIVENS = 208;
/** Grids not yet examined. Each guess fills a cell, so there are never more than 82. */
export const STACK = 384;
export const STACK_END = STACK + 83 * 144;

/** The cells for `dig` to try, a byte each, with `LAST_OF_GROUP` added to the last of each group. */
export const DIG_ORDER = STACK_END;
export const DIG_END = DIG_ORDER + 81;
export const LAST_OF_GROUP = 128;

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
