// A sum's propagator says which candidates go. This file finds the reason that a person would give.

import type { Candidate } from '../../../board/board.js';
import { allValues, bitOf, maskOf, valuesOf } from '../../../board/value-masks.js';
import type { LogicGrid } from '../../grid/logic-grid.js';
import type { Equation, SumOutcome } from '../../rule-roles.js';
import { leastSum } from '../../rules/long-sums.js';
import { type Propagator, runsOf } from '../../rules/propagator.js';

/** More than this are too many to list. */
export const MOST_COMBINATIONS = 8;
/** Larger cages on large grids have millions of sets of values. */
const MOST_SETS_TRIED = 500;

/** The increasing lists of `count` of `values` that add up to `total`. */
function* setsAddingUpTo(total: number, count: number, values: readonly number[]): Generator<number[]> {
  if (count === 0 && total === 0) yield [];
  if (count === 0 || values.slice(-count).reduce((sum, value) => sum + value, 0) < total) return;
  for (const [index, value] of values.entries()) {
    if (value * count > total) return;
    for (const rest of setsAddingUpTo(total - value, count - 1, values.slice(index + 1)))
      yield [value, ...rest];
  }
}

/** Whether the blanks of a constraint can be filled from `values` alone. */
export function canUseOnly(grid: LogicGrid, propagator: Propagator, values: number): boolean {
  return propagator.canHold(
    propagator.cells.map((cell) =>
      grid.values[cell] ? bitOf(grid.values[cell]) : grid.candidates[cell] & values,
    ),
  );
}

function combinationsOf(
  grid: LogicGrid,
  propagator: Propagator,
  { cells, total }: Equation,
): number[][] | undefined {
  if (!cells.every((cell) => cells.every((other) => cell === other || grid.tables.sees(cell, other))))
    return undefined;
  const values = valuesOf(cells.reduce((all, cell) => all | grid.candidates[cell], 0));
  const found: number[][] = [];
  let tried = 0;
  for (const set of setsAddingUpTo(total, cells.length, values)) {
    if (canUseOnly(grid, propagator, maskOf(set))) found.push(set);
    if (found.length > MOST_COMBINATIONS || ++tried > MOST_SETS_TRIED) return undefined;
  }
  return found;
}

/** The least that some blanks can add up to or, with a `sign` of -1, the most. */
function extremeSum(grid: LogicGrid, cells: readonly number[], sign: 1 | -1): number {
  const differsFromNext = runsOf(cells, {
    size: grid.size,
    sees: (cell, other) => grid.tables.sees(cell, other),
  });
  return (
    sign *
    leastSum(
      cells.map((cell) => grid.candidates[cell]),
      cells.map(() => sign),
      differsFromNext,
    )
  );
}

export interface SumDeduction {
  outcome: SumOutcome;
  eliminations: Candidate[];
}

/** A limit on the first cell that has one, and on those with the same limit. */
function limitOf(
  grid: LogicGrid,
  { cells, total }: Equation,
  losing: number[],
  sign: 1 | -1,
): SumDeduction | undefined {
  const beyond = (limit: number): number =>
    sign > 0 ? ~allValues(Math.min(limit, grid.size)) : allValues(Math.max(limit - 1, 0));
  const limited = losing
    .map((cell) => ({
      cell,
      others: extremeSum(
        grid,
        cells.filter((other) => other !== cell),
        sign,
      ),
    }))
    .filter(({ cell, others }) => grid.candidates[cell] & beyond(total - others));
  if (limited.length === 0) return undefined;
  const { others } = limited[0];
  const alike = limited.filter((each) => each.others === others).map(({ cell }) => cell);
  return {
    outcome: { type: sign > 0 ? 'at-most' : 'at-least', cells: alike, others, limit: total - others },
    eliminations: grid.candidatesIn(alike, beyond(total - others)),
  };
}

function rangeOf(grid: LogicGrid, { cells, less, total }: Equation): SumOutcome {
  const least = Math.max(extremeSum(grid, cells, 1), extremeSum(grid, less, 1) + total);
  return {
    type: 'range',
    least,
    most: Math.min(extremeSum(grid, cells, -1), extremeSum(grid, less, -1) + total),
  };
}

/** Explains `eliminations`, or as many of them as one limit accounts for. */
export function sumDeductionOf(
  grid: LogicGrid,
  propagator: Propagator,
  equation: Equation,
  eliminations: Candidate[],
): SumDeduction {
  if (equation.less.length > 0) return { outcome: rangeOf(grid, equation), eliminations };
  if (equation.cells.length === 1) return { outcome: { type: 'last' }, eliminations };
  const combinations = combinationsOf(grid, propagator, equation);
  if (combinations) return { outcome: { type: 'combinations', combinations }, eliminations };
  const losing = [...new Set(eliminations.map(({ cell }) => cell))].slice(0, grid.size);
  return (
    limitOf(grid, equation, losing, 1) ??
    limitOf(grid, equation, losing, -1) ?? { outcome: { type: 'fit' }, eliminations }
  );
}
