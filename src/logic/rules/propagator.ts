import { bitOf, lowestValue, withoutLowest } from '../../board/value-masks.js';
import type { Constraint, PairConstraint, SumConstraint } from '../../variants/constraints/constraint.js';
import { longSumSupports } from './long-sums.js';
import { memoized } from './memo.js';
import { readerOf, supportsOf } from './supports.js';

/** The kinds of constraint that say more than which cells differ and which values a cell allows. */
export type Relation = Extract<Constraint, { kind: 'pair' | 'sum' | 'value-sets' | 'automaton' }>;

/** What a propagator needs to know about the rest of the grid. */
export interface Sight {
  size: number;
  sees(cell: number, other: number): boolean;
}

/** A longer sum is searched run by run. */
const LONGEST_EXACT_SUM = 9;

/** Finds the candidates that one constraint still allows, given also that cells that see each other differ. */
export class Propagator<Kind extends Relation = Relation> {
  readonly constraint: Kind;
  readonly cells: readonly number[];
  /** Those of each cell's options that take part in some way of satisfying the constraint. All are empty if none does. */
  readonly supports: (options: readonly number[]) => readonly number[];

  constructor(constraint: Kind, sight: Sight) {
    this.constraint = constraint.kind === 'sum' ? (inRuns(constraint, sight) as Kind) : constraint;
    this.cells = this.constraint.cells;
    this.supports = searchOf(this.constraint, runsOf(this.cells, sight));
  }

  /** From the options of every cell of the grid, those of this constraint's cells. */
  optionsIn(grid: ArrayLike<number>): number[] {
    return this.cells.map((cell) => grid[cell]);
  }

  canHold(options: readonly number[]): boolean {
    return this.supports(options)[0] !== 0;
  }
}

/** The same questions come up from step to step, and under one supposition after another, so answers are remembered. */
function searchOf(constraint: Relation, differsFromNext: readonly boolean[]): Propagator['supports'] {
  if (constraint.kind === 'pair') return (options) => pairSupports(constraint, options, differsFromNext[0]);
  if (constraint.kind === 'sum' && constraint.cells.length > LONGEST_EXACT_SUM)
    return longSumSupports(constraint, differsFromNext);
  return memoized((options) => supportsOf(options, differsFromNext, readerOf(constraint, options)));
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

/** Joins cells into runs that all see each other: for each cell, whether its run goes on. */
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
