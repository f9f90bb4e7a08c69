// A set of options is a vector of 64-bit words. A table numbers the options, and holds such a set, a column,
// for each item. Taking an option is then a few AND NOTs, and there is nothing to undo:
//
//   option       0 1 2 3 4 5
//   live         1 1 0 1 1 1
//   column A     1 0 0 1 0 0      A has popcount(A & live) = 2 options
//   column B     0 1 1 1 0 0
//   take "A B"   0 0 0 0 1 1      live & ~A & ~B
//
// After the items' columns comes one for each pair of an item and a colour. It holds the options that use
// the item in any other way, which are the ones to remove.
//
//   memory:  registers │ needs │ pairs │ options │ frames, each followed by its table if it has its own
import { OWN_FIELDS, OWN_REGISTERS } from '../frames';

export const ITEMS: i32 = OWN_REGISTERS;
export const PAIRS: i32 = OWN_REGISTERS + 4;
/** The address of an array with the item of each pair. */
export const PAIR_ITEMS: i32 = OWN_REGISTERS + 8;
/** The length in words of a set of primary items. */
export const OPEN_WORDS: i32 = OWN_REGISTERS + 12;
/** The spare item, or -1. */
export const SPARE: i32 = OWN_REGISTERS + 16;
/** 1 if some item can take several options, so that uses must be counted. */
export const COUNTING: i32 = OWN_REGISTERS + 20;
export const ROOT_FRAME: i32 = OWN_REGISTERS + 24;
export const OPTIONS: i32 = OWN_REGISTERS + 28;
/** The most that a solution's options may cost, or 0 for no limit. It needs COUNTING. */
export const COST_LIMIT: i32 = OWN_REGISTERS + 32;

// Two arrays, interleaved. NEED is how many more options an item needs; at FULL it can take no more.
export const NEED: i32 = 64;
export const FULL: i32 = 68;
export const NEED_BYTES: i32 = 8;

// An option lists every column that has its bit, in three runs. Four fields hold their bounds as addresses:
//
//   COUNTED: items that can take several │ EXCLUDING: the other items, and pairs │ SHARED: coloured items │ END
export const COUNTED: i32 = 0;
export const EXCLUDING: i32 = 4;
export const SHARED: i32 = 8;
export const END: i32 = 12;
// LABEL is at 16, as in ../links/layout.ts.
export const COST: i32 = 20;
/** The set of its primary items that take just one option. The runs follow. */
export const CLOSES: i32 = 24;

/** The address of the column that the frame branches on. */
export const BRANCH: i32 = OWN_FIELDS;
/** The address of the columns. After them comes the address of the option for each bit. */
export const TABLE: i32 = OWN_FIELDS + 4;
/** The length of a column. */
export const WORDS: i32 = OWN_FIELDS + 8;
/** Where a child's frame goes. */
export const CHILD: i32 = OWN_FIELDS + 12;
/** The cost of the options taken above the frame. */
export const SPENT: i32 = OWN_FIELDS + 16;
/** The set of live options. The set of open items follows. */
export const LIVE: i32 = OWN_FIELDS + 24;

export function wordsFor(bits: i32): i32 {
  return (bits + 63) >> 6;
}

export function tableBytes(columns: i32, words: i32): i32 {
  return words * (8 * columns + 4 * 64);
}
