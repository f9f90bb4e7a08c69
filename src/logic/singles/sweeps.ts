import { type Board, type Candidate, type Position, withCells } from '../../board/board.js';
import { type HouseId, houseId } from '../../board/houses.js';
import { lowestValue, withoutLowest } from '../../board/value-masks.js';
import { type Contradiction, describeCause } from '../grid/contradiction.js';
import type { Wording } from '../wording/wording.js';
import { causeOf, sweepGridOf } from './rule-sweep-grid.js';
import type { SweepGrid } from './sweep-grid.js';

/** The four passes of a sweep, in their order. */
export const SWEEP_METHODS = [
  'naked-single',
  'hidden-single-box',
  'hidden-single-row',
  'hidden-single-column',
] as const;

export type SweepMethod = (typeof SWEEP_METHODS)[number];

export interface SweepPlacement extends Candidate {
  method: SweepMethod;
  /** In a variant, the region or extra house of a `hidden-single-box`. */
  house?: HouseId;
}

export interface Sweep {
  /** In the order in which they were made; never empty. */
  placements: SweepPlacement[];
}

export interface SweepResult {
  status: 'solved' | 'stuck' | 'contradiction';
  /** The board after the last sweep. */
  board: Board;
  sweeps: Sweep[];
  contradiction?: Contradiction;
}

/** Sweeps until the board is solved, stuck or in contradiction, and records each placement. */
export function sweepBoard(start: Board, marks?: Position['marks'], wording?: Wording): SweepResult {
  const grid = sweepGridOf(start, marks);
  const sweeps: Sweep[] = [];
  for (let placements: SweepPlacement[] = []; sweepOnce(grid, placements); placements = []) {
    sweeps.push({ placements });
  }
  const board = withCells(start, [...grid.values]);
  if (!grid.contradicted) return { status: grid.blanks ? 'stuck' : 'solved', board, sweeps };
  const cause = causeOf(board, marks);
  const contradiction = cause && { ...cause, text: describeCause(cause, board, wording) };
  return { status: 'contradiction', board, sweeps, contradiction };
}

/** Sweeps `grid` in place and records nothing. Used to try out assumptions. */
export function sweepGrid(grid: SweepGrid): void {
  while (sweepOnce(grid));
}

/** Returns whether anything was placed. */
function sweepOnce(grid: SweepGrid, record?: SweepPlacement[]): boolean {
  const before = grid.blanks;
  placeNakedSingles(grid, record);
  placeHiddenSingles(grid, 'box', record);
  placeHiddenSingles(grid, 'row', record);
  placeHiddenSingles(grid, 'column', record);
  return grid.blanks < before;
}

function placeNakedSingles(grid: SweepGrid, record?: SweepPlacement[]): void {
  const { candidates } = grid;
  for (let cell = 0; cell < candidates.length && !grid.contradicted; cell++) {
    if (!candidates[cell] || withoutLowest(candidates[cell])) continue;
    const value = lowestValue(candidates[cell]);
    grid.place(cell, value);
    record?.push({ cell, value, method: 'naked-single' });
  }
}

function placeHiddenSingles(grid: SweepGrid, kind: HouseId['kind'], record?: SweepPlacement[]): void {
  const { houses } = grid.geometry;
  for (let house = 0; house < houses.length; house++) {
    if (houses[house].kind !== kind) continue;
    const { cells } = houses[house];
    let singles = grid.hiddenSingles(house);
    for (let slot = 0; slot < cells.length && singles && !grid.contradicted; slot++) {
      const cell = cells[slot];
      if (!(grid.candidates[cell] & singles)) continue;
      const value = lowestValue(grid.candidates[cell] & singles);
      grid.place(cell, value);
      record?.push({
        cell,
        value,
        method: `hidden-single-${kind}`,
        ...(houses[house].name && { house: houseId(houses[house]) }),
      });
      singles = grid.hiddenSingles(house);
    }
  }
}
