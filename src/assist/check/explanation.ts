import type { Rule } from '../../board/rule.js';

/** A change to one cell. `from` is 0 for a given to add, and `to` is 0 for one to take away. */
export interface Repair {
  cell: number;
  from: number;
  to: number;
}

export type SlipKind =
  | 'wrong-given'
  | 'extra-given'
  | 'missing-given'
  | 'shifted-line'
  | 'swapped-neighbours'
  | 'moved-givens'
  | 'exchanged-lines'
  | 'repeated-row'
  | 'two-wrong-givens'
  | 'wrong-rule';

/** One way in which the puzzle may have been copied wrongly. */
export interface CheckExplanation {
  kind: SlipKind;
  /** The slip in words, in the board's own symbols. */
  text: string;
  /** What undoes it and leaves exactly one solution, in reading order. Empty for `wrong-rule`. */
  changes: Repair[];
  /** For `wrong-rule`: the index of the rule. */
  rule?: number;
  /** For `wrong-rule`: rules that each leave exactly one solution in its place. */
  corrections?: Rule[];
}

/** With the chance that a person makes exactly this slip. Only the ratios between chances matter. */
export interface WeightedExplanation extends CheckExplanation {
  chance: number;
}
