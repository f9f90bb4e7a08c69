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
