import { bitOf, lowestValue, withoutLowest } from '../../board/value-masks.js';
import type { Constraint, PairConstraint, SumConstraint } from '../../variants/constraints/constraint.js';
import { readerOf, supportsOf } from './supports.js';

/** The kinds of constraint that say more than which cells differ and which values a cell allows. */
export type Relation = Extract<Constraint, { kind: 'pair' | 'sum' | 'value-sets' | 'automaton' }>;

/** What a propagator needs to know about the rest of the grid. */
export interface Sight {
  size: number;
  sees(cell: number, other: number): boolean;
}

const MOST_REMEMBERED = 2000;

/** Finds the candidates that one constraint still allows, given also that cells that see each other differ. */
export class Propagator<Kind extends Relation = Relation> {
  readonly constraint: Kind;
  readonly cells: readonly number[];
  /** Joins the cells into runs that all see each other. */
  readonly differsFromNext: readonly boolean[];
  /** The same questions come up from step to step, and under one supposition after another. */
  readonly #remembered = new Map<number, { options: readonly number[]; supports: readonly number[] }>();

  constructor(constraint: Kind, sight: Sight) {
    this.constraint = constraint.kind === 'sum' ? (inRuns(constraint, sight) as Kind) : constraint;
    this.cells = this.constraint.cells;
    this.differsFromNext = runsOf(this.cells, sight);
  }

  /** From the options of every cell of the grid, those of this constraint's cells. */
  optionsIn(grid: ArrayLike<number>): number[] {
    return this.cells.map((cell) => grid[cell]);
  }

  /** Those of each cell's `options` that take part in some way of satisfying the constraint. */
  supports(options: readonly number[]): readonly number[] {
    const constraint: Relation = this.constraint;
    if (constraint.kind === 'pair') return pairSupports(constraint, options, this.differsFromNext[0]);
    let hash = 0;
    for (const mask of options) hash = (Math.imul(hash, 0x2c9277b5) + mask) ^ (hash >>> 15);
    const known = this.#remembered.get(hash >> 1);
    if (known?.options.every((mask, index) => mask === options[index])) return known.supports;
    const supports = supportsOf(options, this.differsFromNext, readerOf(constraint, options));
    if (this.#remembered.size >= MOST_REMEMBERED) this.#remembered.clear();
    this.#remembered.set(hash >> 1, { options: [...options], supports });
    return supports;
  }

  canHold(options: readonly number[]): boolean {
    return this.supports(options)[0] !== 0;
  }
}

function pairSupports(
  { allowed }: PairConstraint,
  [firsts, seconds]: readonly number[],
  differ: boolean,
): number[] {
  const supports = [0, 0];
  for (let rest = firsts; rest !== 0; rest = withoutLowest(rest)) {
    const value = lowestValue(rest);
    const partners = allowed[value - 1] & seconds & ~(differ ? bitOf(value) : 0);
    if (partners !== 0) supports[0] |= bitOf(value);
    supports[1] |= partners;
  }
  return supports;
}

/** A run has a state for each set of its values, so on large grids it must be short. */
function longestRun(size: number): number {
  if (size <= 12) return size;
  return size <= 16 ? 6 : 1;
}

export function runsOf(cells: readonly number[], sight: Sight): boolean[] {
  let start = 0;
  return cells.map((_, index) => {
    const run = cells.slice(start, index + 1);
    const goesOn =
      index + 1 < cells.length &&
      run.length < longestRun(sight.size) &&
      run.every((cell) => sight.sees(cell, cells[index + 1]));
    if (!goesOn) start = index + 1;
    return goesOn;
  });
}

/** The same sum, with the cells that see each other side by side, largest group first. */
function inRuns(sum: SumConstraint, sight: Sight): SumConstraint {
  const { cells, weights } = sum;
  const order: number[] = [];
  for (let rest = [...cells.keys()]; rest.length > 0; rest = rest.filter((index) => !order.includes(index))) {
    const groups = rest.slice(0, sight.size).map((first) => {
      const group = [first];
      for (const next of rest)
        if (group.every((index) => sight.sees(cells[index], cells[next]))) group.push(next);
      return group;
    });
    order.push(...groups.reduce((best, group) => (group.length > best.length ? group : best)));
  }
  return {
    ...sum,
    cells: order.map((index) => cells[index]),
    weights: weights && order.map((index) => weights[index]),
  };
}
