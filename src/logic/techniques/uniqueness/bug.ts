// The bivalue universal grave: every blank has two candidates, and every candidate has two places in each of
// its houses. If such a grid has a solution, taking the other candidate in every cell gives a second one.
import { bitOf, countValues, valuesOf } from '../../../board/value-masks.js';
import type { LogicGrid } from '../../grid/logic-grid.js';
import { type Finding, finder, raised } from '../finding.js';
import { type DeadlyPattern, deductionReasoning, deductionsOf } from './deadly-pattern.js';

const RATING = 5.6;

/** The extra candidates without which the grid would be a BUG. Empty if there are none. */
function extraCellsOf(grid: LogicGrid): DeadlyPattern['extraCells'] {
  const extraCells: { cell: number; extras: number }[] = [];
  for (const [cell, values] of grid.candidates.entries()) {
    if (values === 0 || countValues(values) === 2) continue;
    let extras = 0;
    for (const value of valuesOf(values)) {
      const isSpare = (house: number): boolean => countValues(grid.places(house, value)) > 2;
      if (grid.geometry.housesOf[cell].every(isSpare)) extras |= bitOf(value);
    }
    if (countValues(values & ~extras) !== 2) return [];
    extraCells.push({ cell, extras });
  }
  const withoutExtras = grid.clone();
  for (const { cell, extras } of extraCells)
    for (const value of valuesOf(extras)) withoutExtras.eliminate(cell, value);
  for (let house = 0; house < grid.tables.houseCount; house++) {
    for (let value = 1; value <= grid.size; value++) {
      if (grid.places(house, value) !== 0 && countValues(withoutExtras.places(house, value)) !== 2) return [];
    }
  }
  return extraCells;
}

export const bug = finder({
  techniques: ['bug'],
  rating: RATING,
  assumesUnique: true,
  find(grid) {
    const extraCells = extraCellsOf(grid);
    const pattern = { cells: extraCells.map(({ cell }) => cell), extraCells };
    const extras = extraCells.map(({ cell, extras }) => ({ cell, values: valuesOf(extras) }));
    return deductionsOf(grid, pattern).map(
      (deduction): Finding<'bug'> => ({
        technique: 'bug',
        rating: raised(RATING, deduction.type === 1 ? 0 : 1 + Math.min(3, deduction.partners?.length ?? 0)),
        eliminations: deduction.eliminations,
        reasoning: () => deductionReasoning(grid, pattern, deduction, { kind: 'bug', extras }),
      }),
    );
  },
});
