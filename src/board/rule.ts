// The rules of variant Sudoku as plain data. docs/variants.md says when each holds.

/** Cells count from 0 in reading order. A line's are in order along it, and an outside clue's start at its side. */
type Cells = readonly number[];

/** A rule of one's own may have a `name`, which messages and pictures show. */
export type Rule =
  | { kind: 'values'; cell: number; values: readonly number[] }
  | { kind: 'different'; cells: Cells }
  | { kind: 'diagonal'; direction: 'falling' | 'rising' }
  | { kind: 'windoku' }
  | { kind: 'disjoint-groups' }
  | { kind: 'anti-knight' }
  | { kind: 'anti-king' }
  | { kind: 'non-consecutive'; exceptDots?: boolean }
  | { kind: 'cage'; cells: Cells; sum?: number }
  | { kind: 'sum'; cells: Cells; sum: number }
  | { kind: 'little-killer'; cells: Cells; sum: number }
  | { kind: 'arrow'; bulb: Cells; cells: Cells }
  | { kind: 'double-arrow'; cells: Cells }
  | { kind: 'thermo'; cells: Cells }
  | { kind: 'slow-thermo'; cells: Cells }
  | { kind: 'greater'; cells: Cells }
  | { kind: 'white-dot'; cells: Cells; difference?: number }
  | { kind: 'black-dot'; cells: Cells; ratio?: number }
  | { kind: 'xv'; cells: Cells; sum: number }
  | { kind: 'all-dots' }
  | { kind: 'all-black-dots'; ratio?: number }
  | { kind: 'all-xv' }
  | { kind: 'whisper'; cells: Cells; gap: number }
  | { kind: 'renban'; cells: Cells }
  | { kind: 'nabner'; cells: Cells }
  | { kind: 'palindrome'; cells: Cells }
  | { kind: 'clone'; cells: Cells; twins: Cells }
  | { kind: 'between'; cells: Cells }
  | { kind: 'lockout'; cells: Cells; gap: number }
  | { kind: 'entropic'; cells: Cells }
  | { kind: 'modular'; cells: Cells; modulus: number }
  | { kind: 'zipper'; cells: Cells }
  | { kind: 'region-sum'; cells: Cells }
  | { kind: 'quadruple'; cells: Cells; values: readonly number[] }
  | { kind: 'sandwich'; cells: Cells; sum: number }
  | { kind: 'x-sum'; cells: Cells; sum: number }
  | { kind: 'skyscraper'; cells: Cells; count: number }
  | { kind: 'index'; cell: number; cells: Cells; value: number }
  /** Each cell and the next hold one of the `allowed` pairs of values. */
  | { kind: 'pair-table'; cells: Cells; allowed: readonly (readonly number[])[]; name?: string }
  /** The values, each multiplied by the weight at its index, add up to `sum`. */
  | { kind: 'weighted-sum'; cells: Cells; weights: readonly number[]; sum: number; name?: string }
  /** From state 0, each value leads to `transitions[state][value - 1]`, where -1 rejects. The last state must be `accepting`. */
  | {
      kind: 'automaton';
      cells: Cells;
      transitions: readonly (readonly number[])[];
      accepting: readonly number[];
      name?: string;
    };

export type RuleKind = Rule['kind'];

export type RuleOf<Kind extends RuleKind> = Extract<Rule, { kind: Kind }>;
