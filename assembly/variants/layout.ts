// What the kernel and its driver, src/engine/variants, agree on. The whole search lives in memory:
//
//   | state | tables | model | links | trail | learned clauses →     free     ← their watches |
//
// A variable has a domain: a mask of the values that it can still take. The first variables are the cells.
// Each of the others says which set of values fills a cage.

/** Not a power of two, so that the tables start in different sets of the processor's cache. */
export const MAX_VARIABLES: i32 = 1200;
/** The most values that a variable can have. */
export const MAX_VALUES: i32 = 31;
export const TABLE_BYTES: i32 = 4 * MAX_VARIABLES;

/** A word for each variable. The driver writes the cells' domains before `start`, and reads solutions here. */
export const DOMAINS: i32 = 256;
/** The driver writes the model here. model.ts describes its records. */
export const MODEL: i32 = DOMAINS + 22 * TABLE_BYTES;

// The kinds of record. Those from `VALUE_SETS` to `AUTOMATON` are filters.
export const HOUSE: i32 = 0;
export const REQUIRED_VALUES: i32 = 1;
export const VALUE_SETS: i32 = 2;
export const SUM: i32 = 3;
export const PATTERNS: i32 = 4;
export const AUTOMATON: i32 = 5;
export const ARC: i32 = 6;
export const CLAUSE: i32 = 7;

export const TRAIL_ENTRY_BYTES: i32 = 20;
