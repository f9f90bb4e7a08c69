// Cells that could all hold the same two values, with two of them in every house that has any, are a deadly
// pattern: the values could be swapped. Four such cells are a unique rectangle, and more are a unique loop.

import { countValues, valuesOf } from '../../../board/value-masks.js';
import type { LogicGrid } from '../../grid/logic-grid.js';
import type { DeadlyPatternRoles } from '../../roles.js';
import { type Finding, type Findings, finder, raised } from '../finding.js';
import { type DeadlyPattern, deductionReasoning, deductionsOf } from './deadly-pattern.js';

type Name = 'unique-rectangle' | 'unique-loop';

const MOST_CELLS = 14;
const RATINGS: Readonly<Record<number, number>> = { 4: 4.5, 6: 4.6, 8: 4.7 };
const LONG_LOOP_RATING = 5;

export function swapRoles(grid: LogicGrid, cells: number[], pair: number): DeadlyPatternRoles {
  return { kind: 'swap', cells, values: valuesOf(pair), avoidable: cells.some((cell) => grid.values[cell]) };
}

export function patternOf(grid: LogicGrid, cells: readonly number[], pair: number): DeadlyPattern {
  const extraCells = cells.map((cell) => ({ cell, extras: grid.candidates[cell] & ~pair }));
  return { cells, extraCells: extraCells.filter(({ extras }) => extras !== 0) };
}

/** The loops whose first cell with just two candidates is `start`, and that have few enough extra candidates to allow a deduction. */
function loopsFrom(grid: LogicGrid, start: number): number[][] {
  const { houses, housesOf } = grid.geometry;
  const pair = grid.candidates[start];
  const loops: number[][] = [];
  const cells: number[] = [];
  // The cells take the two values as sides 1 and 2. A house is in balance with neither side, or both.
  const sides = new Uint8Array(houses.length);

  function extend(cell: number, side: number, extraCells: number, extras: number): void {
    cells.push(cell);
    for (const house of housesOf[cell]) sides[house] ^= side;
    const open = sides.findIndex((held) => held === 1 || held === 2);
    if (open < 0) loops.push([...cells]);
    else if (cells.length < MOST_CELLS) {
      const missing = sides[open] ^ 3;
      for (const next of houses[open].cells) {
        const more = grid.candidates[next] ^ pair;
        if (more & pair || (more === 0 && next < start) || cells.includes(next)) continue;
        if (more !== 0 && extraCells >= 2 && countValues(extras | more) > 1) continue;
        if (housesOf[next].some((house) => sides[house] & missing)) continue;
        extend(next, missing, extraCells + Math.sign(more), extras | more);
      }
    }
    for (const house of housesOf[cell]) sides[house] ^= side;
    cells.pop();
  }

  extend(start, 1, 0, 0);
  return loops;
}

function findingsOf(grid: LogicGrid, cells: number[], pair: number): Finding<Name>[] {
  const pattern = patternOf(grid, cells, pair);
  return deductionsOf(grid, pattern).map((deduction) => ({
    technique: cells.length === 4 ? 'unique-rectangle' : 'unique-loop',
    rating: raised(RATINGS[cells.length] ?? LONG_LOOP_RATING, Math.min(3, deduction.partners?.length ?? 0)),
    eliminations: deduction.eliminations,
    length: deduction.type,
    reasoning: () => deductionReasoning(grid, pattern, deduction, swapRoles(grid, cells, pair)),
  }));
}

export const uniqueLoops = finder({
  techniques: ['unique-rectangle', 'unique-loop'],
  rating: RATINGS[4],
  assumesUnique: true,
  *find(grid): Findings<Name> {
    for (const [start, pair] of grid.candidates.entries()) {
      if (countValues(pair) !== 2) continue;
      for (const cells of loopsFrom(grid, start)) yield* findingsOf(grid, cells, pair);
      yield;
    }
  },
});
