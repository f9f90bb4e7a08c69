// The roles of the steps that only variants have. A `rule` is an index into the board's `rules`.
import type { Candidate } from '../board/board.js';
import type { HouseId } from '../board/houses.js';
import type { CellValues, HouseValue } from './roles.js';

/** The blanks `cells` add up to `total` more than the blanks `less`, which are often none. */
export interface Equation {
  cells: number[];
  less: number[];
  total: number;
}

/** A rule, or a sum that follows from the total of some `houses` and the sums of some `rules`: innies and outies. */
export type Source = { rule: number } | ({ houses: HouseId[]; rules: number[] } & Equation);

/** What a sum allows. */
export type SumOutcome =
  /** There is one blank, so the equation says it all. */
  | { type: 'last' }
  /** The only sets of values that the candidates can make. */
  | { type: 'combinations'; combinations: number[][] }
  /** For each of `cells`, the others add up to at least, or at most, `others`. So it is at most, or at least, `limit`. */
  | { type: 'at-most' | 'at-least'; cells: number[]; others: number; limit: number }
  /** The least and the most that the equation's `cells` can add up to. */
  | { type: 'range'; least: number; most: number }
  | { type: 'fit' };

/** A cell is one of `values`, or none of them. It has no `grounds` if they are those of the next. */
export interface Narrowing extends CellValues {
  holds: boolean;
  grounds?:
    | { kind: 'last-candidate' }
    | { kind: 'last-place'; house: HouseId }
    | { kind: 'rule'; source: Source };
}

export type DeadEnd =
  | { kind: 'no-candidate'; cell: number }
  | ({ kind: 'no-place' } & HouseValue)
  | { kind: 'rule'; source: Source };

export type RuleRoles =
  /** The candidates of the `neighbours` limit the cells that the rule joins to them. */
  | { kind: 'rule-pair'; rule: number; neighbours: CellValues[] }
  /** Values rise strictly along the rule. `place` counts from 1 at the low end, or at the high end for `at-most`. */
  | {
      kind: 'rising-values';
      rule: number;
      side: 'at-least' | 'at-most';
      /** The cell that the limits are counted from, unless they follow from the places alone. */
      anchor?: Candidate;
      limits: (Candidate & { place: number })[];
    }
  | { kind: 'rule-sum'; source: Source; equation: Equation; outcome: SumOutcome }
  /** The only sets of values that a line such as a renban can hold. */
  | { kind: 'value-sets'; rule: number; combinations: number[][] }
  /** All that the cells can be, in any way of completing the rule. */
  | { kind: 'rule-fit'; rule: number; fitting: CellValues[] }
  /** The source cannot be completed without `value` in one of `cells`. */
  | { kind: 'required-value'; source: Source; value: number; cells: number[] }
  /** The value's places in `house` are `cells`, all of which belong to the source. */
  | ({ kind: 'confined-value'; source: Source; cells: number[] } & HouseValue)
  /** `inside` are in `lines` but not in `regions`, and `outside` the reverse. So they hold the same values. */
  | {
      kind: 'leftovers';
      lines: HouseId[];
      regions: HouseId[];
      inside: number[];
      outside: number[];
      /** Values that one group has no room for, or a value that it holds and the other has one place for. */
      outcome: { type: 'absent' | 'present'; cells: number[]; values: number[] };
    }
  | { kind: 'short-contradiction'; supposed: CellValues; consequences: Narrowing[]; deadEnd: DeadEnd };
