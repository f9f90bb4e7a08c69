// Sums, sets of values and automata all read their cells in order and keep a small state. So one search finds, for
// any of them, the candidates that take part in some way of satisfying the constraint: their supports.
import { bitOf, highestValue, lowestValue, withoutLowest } from '../../board/value-masks.js';
import type {
  AutomatonConstraint,
  SumConstraint,
  ValueSetsConstraint,
} from '../../variants/constraints/constraint.js';

const REJECTED = -1;
/** A search that needs more states gives up and removes nothing. No rule of a 9×9 comes near it. */
const MOST_STATES = 50_000;

/** Starts in state 0. */
export interface Reader {
  next(state: number, index: number, value: number): number;
  accepts(state: number): boolean;
}

/** Accepts a sum from `least` to `most`. The state is how far the sum so far is above the least that it could be. */
export function sumReader(
  options: readonly number[],
  weights: readonly number[] | undefined,
  least: number,
  most: number,
): Reader {
  const lowest = options.map(() => 0);
  /** How much the cells from each index on can add to their lowest. */
  const slack = [...lowest, 0];
  let floor = 0;
  for (let index = options.length - 1; index >= 0; index--) {
    const weight = weights?.[index] ?? 1;
    const low = weight * lowestValue(options[index]);
    const high = weight * highestValue(options[index]);
    lowest[index] = Math.min(low, high);
    slack[index] = slack[index + 1] + Math.abs(high - low);
    floor += lowest[index];
  }
  return {
    next(state, index, value) {
      const above = state + (weights?.[index] ?? 1) * value - lowest[index];
      return floor + above > most || floor + above + slack[index + 1] < least ? REJECTED : above;
    },
    accepts: () => true,
  };
}

/** The state is the set of values so far. */
function setsReader({ sets }: ValueSetsConstraint): Reader {
  return {
    next(state, _, value) {
      const values = state | bitOf(value);
      return values !== state && sets.some((set) => !(values & ~set)) ? values : REJECTED;
    },
    accepts: () => true,
  };
}

export function readerOf(
  constraint: SumConstraint | ValueSetsConstraint | AutomatonConstraint,
  options: readonly number[],
): Reader {
  if (constraint.kind === 'sum')
    return sumReader(options, constraint.weights, constraint.total, constraint.total);
  if (constraint.kind === 'value-sets') return setsReader(constraint);
  const { transitions, accepting } = constraint.automaton;
  return {
    next: (state, _, value) => transitions[state][value - 1],
    accepts: (state) => accepting.includes(state),
  };
}

/**
 * For each cell, those of its `options` that are in some accepted sequence. All are empty if there is none.
 * `differsFromNext` joins the cells into runs in which no value may repeat.
 */
export function supportsOf(
  options: readonly number[],
  differsFromNext: readonly boolean[],
  reader: Reader,
): number[] {
  const count = options.length;
  const supports = options.map(() => 0);
  const known = new Map<number, boolean>();
  // Only values up to 16 are ever in a run, and a key stays a small integer if it can.
  const usedSets = 2 ** Math.min(16, highestValue(options.reduce((all, mask) => all | mask, 0)));
  /** From this cell on every option is supported, so one accepted ending is as good as all. */
  let complete = count;

  function canFinish(index: number, state: number, used: number): boolean {
    if (index === count) return reader.accepts(state);
    const key = (state * usedSets + used) * count + index;
    let found = known.get(key);
    if (found !== undefined || known.size > MOST_STATES) return found ?? true;
    found = false;
    for (let rest = options[index] & ~used; rest !== 0; rest = withoutLowest(rest)) {
      const bit = rest & -rest;
      if (found && complete <= index + 1 && supports[index] & bit) continue;
      const next = reader.next(state, index, lowestValue(bit));
      if (next === REJECTED || !canFinish(index + 1, next, differsFromNext[index] ? used | bit : 0)) continue;
      found = true;
      supports[index] |= bit;
      while (complete > 0 && supports[complete - 1] === options[complete - 1]) complete--;
    }
    known.set(key, found);
    return found;
  }

  canFinish(0, 0, 0);
  return known.size > MOST_STATES ? [...options] : supports;
}
