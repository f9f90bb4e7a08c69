import type { Candidate } from '../board/board.js';
import type { HouseId } from '../board/houses.js';
import type { TechniqueName } from './techniques/names.js';

/** A value in one cell, or somewhere in a few cells that a chain treats as one. */
export interface CandidateGroup {
  cells: number[];
  value: number;
}

/** One inference. Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false. */
export interface Link {
  from: CandidateGroup;
  to: CandidateGroup;
  strong: boolean;
}

/** One deduction, as plain data: enough to say it, draw it and apply it. */
export interface Step {
  /** The technique's fixed name, such as `x-wing`. */
  technique: TechniqueName;
  /** The same as people write it, such as `X-Wing`. */
  title: string;
  /** The reasoning and its conclusion, in the board's own symbols. */
  text: string;
  /** The cells of the pattern. */
  cells: number[];
  /** The houses that the reasoning looks at. */
  houses: HouseId[];
  /** The candidates of the pattern. */
  candidates: Candidate[];
  /** The inferences of a chain, in order. Most other techniques have none. */
  links: Link[];
  placements: Candidate[];
  eliminations: Candidate[];
}
