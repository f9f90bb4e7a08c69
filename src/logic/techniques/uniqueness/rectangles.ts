// The unique rectangles that the scale leaves out. A corner may have lost one of the two values, or have been
// filled in (an avoidable rectangle); only a given corner prevents a swap. And where a value has no place
// outside the rectangle, one candidate can force the whole pattern (a hidden rectangle).
import type { Candidate } from '../../../board/board.js';
import { bitOf, valuesOf } from '../../../board/value-masks.js';
import type { LogicGrid } from '../../grid/logic-grid.js';
import { type Finding, type Findings, finder } from '../finding.js';
import { type DeadlyPattern, deductionReasoning, deductionsOf } from './deadly-pattern.js';
import { patternOf, swapRoles } from './unique-loops.js';

type Name = 'unique-rectangle' | 'avoidable-rectangle' | 'hidden-rectangle';

const RATING = 4.8;

/** The rectangles in two boxes that have a side on `line` and the other side later, with corners in order round. */
function rectanglesOn(grid: LogicGrid, line: number): number[][] {
  const { houses } = grid.geometry;
  const { kind, cells } = houses[line];
  const found: number[][] = [];
  for (const { other: box, slots } of kind === 'box' ? [] : grid.tables.crossings[line]) {
    const open = valuesOf(slots)
      .map((number) => number - 1)
      .filter((slot) => !grid.givens[cells[slot]]);
    for (const far of houses.slice(line + 1).filter((house) => house.kind === kind)) {
      const shared = open.filter((slot) => !grid.givens[far.cells[slot]]);
      if (shared.length < 2 || houses[box].cells.includes(far.cells[shared[0]])) continue;
      shared.forEach((a, index) => {
        for (const b of shared.slice(index + 1)) found.push([cells[a], cells[b], far.cells[b], far.cells[a]]);
      });
    }
  }
  return found;
}

/** The pairs of values that could fill the corners crosswise, and are all that one corner has. */
function pairsOf(grid: LogicGrid, corners: number[]): Set<number> {
  const options = corners.map((cell) =>
    grid.values[cell] ? bitOf(grid.values[cell]) : grid.candidates[cell],
  );
  const pairs = new Set<number>();
  if (corners.every((cell) => grid.values[cell])) return pairs;
  for (const first of valuesOf(options[0] & options[2])) {
    for (const second of valuesOf(options[1] & options[3] & ~bitOf(first))) {
      const pair = bitOf(first) | bitOf(second);
      if (options.some((values) => !(values & ~pair))) pairs.add(pair);
    }
  }
  return pairs;
}

/** A corner's value that would force the pattern, and the lines that keep a value to the rectangle. */
interface HiddenRectangle {
  eliminations: Candidate[];
  kept: number;
  lines: number[];
}

function hiddenRectanglesOf(
  grid: LogicGrid,
  { cells, extraCells }: DeadlyPattern,
  pair: number,
): HiddenRectangle[] {
  const isPlain = (cell: number): boolean => extraCells.every((extra) => extra.cell !== cell);
  const hidden: HiddenRectangle[] = [];
  for (const kept of valuesOf(pair)) {
    const keeping = (...side: number[]): number[] =>
      grid.tables
        .housesWith(side)
        .filter((house) => grid.places(house, kept) !== 0)
        .filter((house) => grid.cellsAt(house, grid.places(house, kept)).every((cell) => side.includes(cell)))
        .slice(0, 1);
    for (let turn = 0; turn < 4; turn++) {
      const [corner, left, opposite, right] = cells.map((_, index) => cells[(turn + index) % 4]);
      // The other value in this corner would put the kept one in both its neighbours.
      const adjacent = [...keeping(corner, left), ...keeping(corner, right)];
      if (adjacent.length === 2 && isPlain(opposite)) {
        hidden.push({
          eliminations: grid.candidatesIn([corner], pair & ~bitOf(kept)),
          kept,
          lines: adjacent,
        });
      }
      // The kept value in this corner would put it in the opposite one too, and the other value in the rest.
      const parallel = [...keeping(corner, left), ...keeping(opposite, right)];
      if (parallel.length === 2 && isPlain(left) && isPlain(right)) {
        hidden.push({
          eliminations: grid.candidatesIn([corner, opposite], bitOf(kept)),
          kept,
          lines: parallel,
        });
      }
    }
  }
  return hidden.filter(({ eliminations }) => eliminations.length > 0);
}

function findingsOf(grid: LogicGrid, corners: number[], pair: number): Finding<Name>[] {
  const pattern = patternOf(grid, corners, pair);
  const filled = corners.some((cell) => grid.values[cell]);
  const plain = deductionsOf(grid, pattern).map(
    (deduction): Finding<Name> => ({
      technique: filled ? 'avoidable-rectangle' : 'unique-rectangle',
      rating: RATING,
      eliminations: deduction.eliminations,
      length: deduction.type,
      reasoning: () => deductionReasoning(grid, pattern, deduction, swapRoles(grid, corners, pair)),
    }),
  );
  const hidden = (filled ? [] : hiddenRectanglesOf(grid, pattern, pair)).map(
    ({ eliminations, kept, lines }): Finding<Name> => ({
      technique: 'hidden-rectangle',
      rating: RATING,
      eliminations,
      length: 5,
      reasoning: () => ({
        roles: {
          kind: 'hidden-rectangle',
          pattern: swapRoles(grid, corners, pair),
          kept,
          lines: lines.map((line) => grid.houseId(line)),
          trigger: { cells: eliminations.map(({ cell }) => cell), value: eliminations[0].value },
        },
        candidates: grid.candidatesIn(corners, pair),
        houses: lines,
      }),
    }),
  );
  return [...plain, ...hidden];
}

export const rectangles = finder({
  techniques: ['unique-rectangle', 'avoidable-rectangle', 'hidden-rectangle'],
  rating: RATING,
  only: 'explaining',
  assumesUnique: true,
  *find(grid): Findings<Name> {
    for (let line = 0; line < grid.tables.houseCount; line++) {
      for (const corners of rectanglesOn(grid, line)) {
        for (const pair of pairsOf(grid, corners)) yield* findingsOf(grid, corners, pair);
      }
      yield;
    }
  },
});
