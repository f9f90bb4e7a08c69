// What every rule compiles to. The kernel, `check` and hints know only these.
//
// All are plain data, and nothing changes one after it is made, so constraints may share arrays and tables.
// Cells count from 0 in reading order, and none appears twice in one constraint, except in an automaton.
// A mask is a set of values from 1 to the board's size, as in board/value-masks.ts.

interface FromRule {
  /** The index of its rule in the board's `rules`. */
  rule: number;
  cells: readonly number[];
}

/** Each value appears exactly once, so there are as many cells as values. */
export interface HouseConstraint extends FromRule {
  kind: 'house';
}

/** No value repeats. Unlike in a house, a value need not appear. */
export interface DifferentConstraint extends FromRule {
  kind: 'different';
}

/** Each of the cells holds a value of the mask `allowed`. With a mask of 0, the puzzle has no solution. */
export interface ValuesConstraint extends FromRule {
  kind: 'values';
  allowed: number;
}

/** If the first cell holds v, the second holds a value of the mask `allowed[v - 1]`. */
export interface PairConstraint extends FromRule {
  kind: 'pair';
  cells: readonly [number, number];
  /** A mask for every value. Pairs that share one array are quicker to set up. */
  allowed: readonly number[];
}

/**
 * The values, each multiplied by the weight at its index, add up to `total`. Values may repeat: a killer cage
 * is a `sum` and a `different` with the same cells. With no cells, it holds only if `total` is 0.
 */
export interface SumConstraint extends FromRule {
  kind: 'sum';
  /** Whole numbers other than 0. If absent, all are 1. Neither `total` nor any sum may pass ±`MAX_SUM`. */
  weights?: readonly number[];
  total: number;
}

/** No value repeats, and together the values are exactly one of `sets`: the runs of a renban line, say. */
export interface ValueSetsConstraint extends FromRule {
  kind: 'value-sets';
  /** At most `MAX_VALUE_SETS` different masks, each with as many values as there are cells. */
  sets: readonly number[];
}

/** A deterministic automaton that starts in state 0. It has at most `MAX_STATES` states. */
export interface Automaton {
  /** Reading v in a state leads to `transitions[state][v - 1]`. There, -1 rejects the line. */
  transitions: readonly (readonly number[])[];
  /** The states in which the line may end. */
  accepting: readonly number[];
}

/** The automaton accepts the values of the cells, in order. It is the slowest kind, so prefer any other. */
export interface AutomatonConstraint extends FromRule {
  kind: 'automaton';
  /** Constraints that share one object are quicker to set up. */
  automaton: Automaton;
}

export type Constraint =
  | HouseConstraint
  | DifferentConstraint
  | ValuesConstraint
  | PairConstraint
  | SumConstraint
  | ValueSetsConstraint
  | AutomatonConstraint;

/** The kernel adds in 32 bits. */
export const MAX_SUM = 2 ** 29;
/** The sets that are still possible are the bits of one word. */
export const MAX_VALUE_SETS = 31;
export const MAX_STATES = 2 ** 15;
