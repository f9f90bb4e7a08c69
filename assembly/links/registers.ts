// The state of the search. It all lives in memory, so the search can stop after any step and go on later.

/** The number of items being branched on. -1 once the search is over. */
export const DEPTH: i32 = 8;
/** 1 if the last step tried an option, so that the next goes deeper. */
export const DESCENDING: i32 = 12;
/** The address of a stack with a word for each level: the node being tried or, before the first, its item. */
export const CHOICES: i32 = 16;
/** The top of the stack of covered items. */
export const COVERED: i32 = 20;
/** The number of open primary items that have no option left. */
export const EMPTY_ITEMS: i32 = 24;
/** Knuth's measure of work, for the last call of `advance`: an update takes one node or item out of a ring. */
export const UPDATES: i32 = 28;

/** Each stack has at most a word for each item. */
export function stackBytes(items: i32): i32 {
  return 8 * (items + 1);
}
