import { DancingGridError, type Place } from '../../core/errors.js';

/** Something to cover. By default a solution covers it exactly once. */
export interface Item {
  name: string;
  /** Covered at most once, or by any number of options that give it the same colour. */
  secondary?: boolean;
  /** For a primary item, the least and the most times that it may be covered. Give both or neither. */
  min?: number;
  max?: number;
}

/** Something to choose. */
export interface Option<Data = unknown> {
  /** Indexes into the problem's items. */
  items: readonly number[];
  /** The colour that it gives each of those items, or null for none. */
  colors?: readonly (string | null)[];
  /** What `cheapest` adds up. The default is 0. */
  cost?: number;
  /** Any value of the caller's. It is returned in solutions. */
  data: Data;
}

/** Plain data: it can go through `JSON.stringify` and `postMessage` if each option's `data` can. */
export interface Problem<Data = unknown> {
  items: readonly Item[];
  options: readonly Option<Data>[];
}

export interface Solution<Data = unknown> {
  /** Indexes into the problem's options, in increasing order. */
  options: number[];
  /** The `data` of each. */
  data: Data[];
}

/** Costs are checked by `cheapest`, the only call that reads them. */
export function withCost<Data>(option: Option<Data>, cost: number | undefined): Option<Data> {
  if (cost !== undefined) option.cost = cost;
  return option;
}

export function solutionOf<Data>(problem: Problem<Data>, options: number[]): Solution<Data> {
  options.sort(ascending);
  return { options, data: options.map((index) => problem.options[index].data) };
}

export function ascending(a: number, b: number): number {
  return a - b;
}

/** An entry is one item of one option. */
const LIMITS = { items: 1_000_000, options: 2_000_000, entries: 20_000_000 };

export function checkSize(kind: keyof typeof LIMITS, count: number): void {
  if (count <= LIMITS[kind]) return;
  throw new DancingGridError(
    'too-large',
    `A problem may have at most ${LIMITS[kind] / 1e6} million ${kind}.`,
  );
}

export function badProblem(message: string, place?: Place): DancingGridError {
  return new DancingGridError('bad-problem', message, place);
}

/** A caller's name or value, made short and safe for a message. */
export function quoted(value: unknown): string {
  if (typeof value === 'string') {
    // A no-break space would look like a blank between two names.
    return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value).replaceAll(
      '\u00a0',
      '\\u00a0',
    );
  }
  return typeof value === 'object' && value !== null ? 'an object' : String(value).slice(0, 40);
}

export function checkList<List>(list: List, what: string): List {
  if (Array.isArray(list)) return list;
  throw badProblem(`${what} must be an array, not ${quoted(list)}.`);
}

/** The least and the most times that an item may be covered. */
export function boundsOf(item: Item): [min: number, max: number] {
  if (typeof item?.name !== 'string')
    throw badProblem(`An item's name must be a string, not ${quoted(item?.name)}.`);
  const { name, secondary, min, max } = item;
  if (min === undefined && max === undefined) return [secondary ? 0 : 1, 1];
  if (secondary) throw badProblem(`Item ${quoted(name)} is secondary, so it cannot have a min or a max.`);
  if (isCount(min) && (isCount(max) || max === Infinity) && min <= max) return [min, max];
  const found = `min is ${quoted(min)} and max is ${quoted(max)}`;
  throw badProblem(`Item ${quoted(name)} needs whole numbers with 0 <= min <= max, but ${found}.`);
}

function isCount(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 0;
}
