// A deadly pattern is a set of cells whose values could be rearranged without changing the contents of any house. A puzzle
// with one solution cannot end that way, so some cell of the pattern takes an extra candidate, from outside the
// pattern. There are four numbered types of deduction from that, which apply to rectangles, loops and the BUG.

import type { Candidate } from '../../../board/board.js';
import { bitOf, countValues, lowestValue, valuesOf } from '../../../board/value-masks.js';
import type { LogicGrid } from '../../grid/logic-grid.js';
import type { AvoidanceRoles, DeadlyPatternRoles } from '../../roles.js';
import { narrowSubsets } from '../basic/find-subsets.js';
import type { Reasoning } from '../finding.js';

export interface DeadlyPattern {
  cells: readonly number[];
  /** The cells that have extra candidates, each with the set of those. */
  extraCells: readonly { cell: number; extras: number }[];
}

/** A deduction from the fact that some extra candidate is true. */
export interface UniquenessDeduction {
  type: 1 | 2 | 3 | 4;
  eliminations: Candidate[];
  /** In type 3, the cells that join the cells with extras in a naked subset. */
  partners?: number[];
  house?: number;
  /** In type 3, the values of that subset. In type 4, the value that the other cell holds. */
  values?: number;
}

const MOST_PARTNERS = 4;

export function deductionsOf(grid: LogicGrid, { extraCells }: DeadlyPattern): UniquenessDeduction[] {
  if (extraCells.length === 0) return [];
  const cells = extraCells.map(({ cell }) => cell);
  const extras = extraCells.reduce((all, extra) => all | extra.extras, 0);
  const found: UniquenessDeduction[] = [];
  if (extraCells.length === 1) {
    found.push({ type: 1, eliminations: grid.candidatesIn(cells, ~extras) });
  } else if (countValues(extras) === 1) {
    found.push({ type: 2, eliminations: grid.seeingAll(cells, lowestValue(extras)) });
  }
  for (const house of extraCells.length > 1 ? grid.tables.housesWith(cells) : []) {
    found.push(...subsetDeductions(grid, house, cells, extras));
    if (extraCells.length === 2) found.push(...lockedDeductions(grid, house, extraCells));
  }
  return found.filter(({ eliminations }) => eliminations.length > 0);
}

/** Type 3: the cells with extras act as one cell that holds an extra value, and that cell is part of a naked subset. */
function subsetDeductions(
  grid: LogicGrid,
  house: number,
  extraCells: number[],
  extras: number,
): UniquenessDeduction[] {
  const { cells } = grid.geometry.houses[house];
  const sets = cells.map((cell) =>
    extraCells.includes(cell) || grid.values[cell] ? 0 : grid.candidates[cell] | extras,
  );
  const found: UniquenessDeduction[] = [];
  for (let count = 1; count <= MOST_PARTNERS; count++) {
    for (const { members, union } of narrowSubsets(sets, count, count + 1)) {
      const partners = grid.cellsAt(house, members);
      const subset = [...extraCells, ...partners];
      const eliminations = valuesOf(union).flatMap((value) => {
        const holders = grid.holders(bitOf(value) & extras ? subset : partners, value);
        return grid.seeingAll(holders, value).filter(({ cell }) => !subset.includes(cell));
      });
      found.push({ type: 3, eliminations, partners, house, values: union });
    }
  }
  return found;
}

/** Type 4: one of two cells with extras holds a value of the pattern, so the other holds the extra, and nothing else fits. */
function lockedDeductions(
  grid: LogicGrid,
  house: number,
  extraCells: DeadlyPattern['extraCells'],
): UniquenessDeduction[] {
  const shared = extraCells.reduce((all, { cell, extras }) => all & grid.candidates[cell] & ~extras, -1);
  return valuesOf(shared)
    .filter((value) => countValues(grid.places(house, value)) === 2)
    .map((value) => ({
      type: 4,
      eliminations: extraCells.flatMap(({ cell, extras }) =>
        grid.candidatesIn([cell], ~extras & ~bitOf(value)),
      ),
      house,
      values: bitOf(value),
    }));
}

function avoidanceOf(
  grid: LogicGrid,
  { extraCells }: DeadlyPattern,
  deduction: UniquenessDeduction,
): AvoidanceRoles {
  const { type, partners = [], house = 0, values = 0 } = deduction;
  const cells = extraCells.map(({ cell }) => cell);
  const extras = valuesOf(extraCells.reduce((all, extra) => all | extra.extras, 0));
  if (type === 3)
    return { type, cells, extras, partners, values: valuesOf(values), house: grid.houseId(house) };
  if (type === 4) return { type, cells, extras, value: lowestValue(values), house: grid.houseId(house) };
  return { type, cells, extras };
}

export function deductionReasoning(
  grid: LogicGrid,
  pattern: DeadlyPattern,
  deduction: UniquenessDeduction,
  patternRoles: DeadlyPatternRoles,
): Reasoning {
  const shown = [...pattern.cells, ...(deduction.partners ?? [])];
  return {
    roles: { kind: 'uniqueness', pattern: patternRoles, avoidance: avoidanceOf(grid, pattern, deduction) },
    cells: shown,
    candidates: grid.candidatesIn(shown),
    houses: deduction.house === undefined ? [] : [deduction.house],
  };
}
