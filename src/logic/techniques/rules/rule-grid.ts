// What the techniques of variants share.
import type { Candidate } from '../../../board/board.js';
import { bitOf } from '../../../board/value-masks.js';
import type { SumConstraint } from '../../../variants/constraints/constraint.js';
import type { LogicGrid } from '../../grid/logic-grid.js';
import type { Equation, RuleRoles, Source } from '../../rule-roles.js';
import { HouseSum, houseSumsOf } from '../../rules/house-sums.js';
import type { Propagator } from '../../rules/propagator.js';
import type { Reasoning } from '../finding.js';

/** A sum of innies and outies with more blanks than this is too much to ask of a reader. */
const MOST_BLANKS = 6;

/** For each cell its candidates or, if it is filled, its value. */
export function optionsOf({ values, candidates }: LogicGrid): Int32Array {
  return candidates.map((mask, cell) => (values[cell] ? bitOf(values[cell]) : mask));
}

/** Each once, though an automaton may read a cell twice. */
export function blanksOf(grid: LogicGrid, cells: readonly number[]): number[] {
  return cells.filter((cell, index) => !grid.values[cell] && cells.indexOf(cell) === index);
}

/** The constraints of the rules that still have a blank. */
export function openConstraints(grid: LogicGrid): Propagator[] {
  return grid.ruleset?.propagators.filter(({ cells }) => cells.some((cell) => !grid.values[cell])) ?? [];
}

export function openHouseSums(grid: LogicGrid): HouseSum[] {
  return (grid.ruleset ? houseSumsOf(grid.ruleset) : []).filter(({ cells }) => {
    const { length } = blanksOf(grid, cells);
    return length > 0 && length <= MOST_BLANKS;
  });
}

/** The candidates of `cells` that are not among the supports at the same index. */
export function unsupported(
  grid: LogicGrid,
  cells: readonly number[],
  supports: readonly number[],
): Candidate[] {
  if (cells.every((cell, index) => !(grid.candidates[cell] & ~supports[index]))) return [];
  return cells.flatMap((cell, index) => grid.candidatesIn([cell], ~supports[index]));
}

/** What is left of a sum once its filled cells are taken away. Nothing if a blank has a weight other than 1 or -1. */
export function equationOf(grid: LogicGrid, sum: SumConstraint): Equation | undefined {
  const [cells, less]: number[][] = [[], []];
  let { total } = sum;
  for (const [index, cell] of sum.cells.entries()) {
    const weight = sum.weights?.[index] ?? 1;
    if (grid.values[cell]) total -= weight * grid.values[cell];
    else if (Math.abs(weight) > 1) return undefined;
    else (weight > 0 ? cells : less).push(cell);
  }
  const isBackwards = cells.length === 0 || (less.length > 0 && total < 0);
  return isBackwards ? { cells: less, less: cells, total: 0 - total } : { cells, less, total };
}

export function sourceOf(grid: LogicGrid, propagator: Propagator): Source {
  if (!(propagator instanceof HouseSum)) return { rule: propagator.constraint.rule };
  const houses = propagator.area.map((house) => grid.houseId(house));
  return { houses, rules: [...propagator.rules], ...(equationOf(grid, propagator.constraint) as Equation) };
}

/** Shows the cells of a constraint, and the houses that it follows from if it is a sum of innies and outies. */
export function constraintReasoning(grid: LogicGrid, propagator: Propagator, roles: RuleRoles): Reasoning {
  const { cells, constraint } = propagator;
  const shown = { roles, cells: [...cells], candidates: grid.candidatesIn(cells) };
  if (!(propagator instanceof HouseSum)) return { ...shown, rules: [constraint.rule] };
  return { ...shown, houses: [...propagator.area], rules: [...propagator.rules] };
}
