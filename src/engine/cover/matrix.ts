/**
 * An exact-cover problem in numbers. Items count from 0, the primary ones first. Option `o` holds the items
 * from `entries[starts[o]]` up to, but not including, `entries[starts[o + 1]]`: at least one, and none twice.
 * The arrays may be longer than they need to be.
 */
export interface Matrix {
  primary: number;
  items: number;
  options: number;
  starts: Int32Array;
  entries: Int32Array;
  /** For each option, the number that stands for it in a solution. */
  labels: Int32Array;
}

/** A matrix with colours and multiplicities. Each option has a primary item whose `max` is not 0. */
export interface GeneralMatrix extends Matrix {
  /** For each entry, its colour from 1, or 0 for none. */
  colors: Int32Array;
  /** For each item, how many options of a solution may hold it. For a secondary one these are 0 and 1. */
  min: Int32Array;
  max: Int32Array;
  /**
   * A primary item with no bounds, held by each option that could still be added to a solution, or -1 if
   * there is no such option. It gives a search something to branch on when no item needs anything.
   */
  spare: number;
  /** By label, whole numbers that never decrease, for `limitCost`. */
  costs?: readonly number[];
}
