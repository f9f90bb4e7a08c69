// Builds the tables that constraints share, and keeps them: on a published puzzle, set-up is most of the time.
import { bitOf } from '../../board/value-masks.js';
import { DancingGridError } from '../../core/errors.js';
import { type Automaton, MAX_STATES } from '../constraints/constraint.js';

const MAX_CACHED = 1000;
const cache = new Map<string, unknown>();

/** `key` must name everything that the table depends on. */
export function cachedTable<Table>(key: string, build: () => Table): Table {
  let table = cache.get(key) as Table | undefined;
  if (!table) {
    if (cache.size >= MAX_CACHED) cache.clear();
    table = build();
    cache.set(key, table);
  }
  return table;
}

export function maskWhere(size: number, isAllowed: (value: number) => boolean): number {
  let mask = 0;
  for (let value = 1; value <= size; value++) if (isAllowed(value)) mask |= bitOf(value);
  return mask;
}

/** An automaton as functions. Two states are the same if they are equal as JSON. */
export interface AutomatonSpec<State> {
  start: State;
  /** The state after reading a value, or `undefined` to reject the line. */
  next(state: State, value: number): State | undefined;
  /** Whether the line may end in a state. */
  accept(state: State): boolean;
}

/** Numbers the states that the first `depth` values can reach, in the order in which they are found. */
export function tabulate<State>(size: number, spec: AutomatonSpec<State>, depth = Infinity): Automaton {
  const states = [spec.start];
  const depths = [0];
  const numbers = new Map([[keyOf(spec.start), 0]]);
  const numberOf = (state: State | undefined, reachedAt: number): number => {
    if (state === undefined) return -1;
    const key = keyOf(state);
    if (!numbers.has(key)) {
      if (states.length >= MAX_STATES) {
        throw new DancingGridError('too-large', `An automaton may have at most ${MAX_STATES} states.`);
      }
      numbers.set(key, states.push(state) - 1);
      depths.push(reachedAt);
    }
    return numbers.get(key) as number;
  };
  const transitions: number[][] = [];
  for (let from = 0; from < states.length; from++) {
    const row: number[] = [];
    for (let value = 1; value <= size; value++) {
      row.push(depths[from] < depth ? numberOf(spec.next(states[from], value), depths[from] + 1) : -1);
    }
    transitions.push(row);
  }
  return { transitions, accepting: [...states.keys()].filter((number) => spec.accept(states[number])) };
}

function keyOf(state: unknown): unknown {
  return typeof state === 'number' ? state : JSON.stringify(state);
}
