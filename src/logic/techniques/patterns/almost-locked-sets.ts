import { countValues, maskOf, valuesOf } from '../../../board/value-masks.js';
import type { LogicGrid } from '../../grid/logic-grid.js';
import type { CellSet } from '../../roles.js';
import { narrowSubsets } from '../basic/find-subsets.js';

/** n cells of one house with n + 1 values between them: if one value is missing, all the others are there. */
export interface AlmostLockedSet {
  house: number;
  slots: number;
  cells: number[];
  values: number;
}

/** A house has exponentially many sets, and the large ones add little that a reader could follow. */
export function largestSet({ size }: LogicGrid): number {
  return size <= 9 ? 5 : 4;
}

/** The sets of `count` cells in `house`. A set that lies in two houses is listed under the first. */
export function almostLockedSets(grid: LogicGrid, house: number, count: number): AlmostLockedSet[] {
  const candidates = grid.geometry.houses[house].cells.map((cell) => grid.candidates[cell]);
  const found: AlmostLockedSet[] = [];
  for (const { members: slots, union: values } of narrowSubsets(candidates, count, count + 1)) {
    if (countValues(values) <= count) continue;
    const cells = grid.cellsAt(house, slots);
    if (grid.tables.housesWith(cells)[0] === house) found.push({ house, slots, cells, values });
  }
  return found;
}

/** The cells with two candidates, which are the smallest almost locked sets. */
export function twoValueCells(grid: LogicGrid): AlmostLockedSet[] {
  const found: AlmostLockedSet[] = [];
  grid.candidates.forEach((values, cell) => {
    if (countValues(values) !== 2) return;
    const [house] = grid.geometry.housesOf[cell];
    found.push({ house, slots: grid.tables.slotsOf[cell][0], cells: [cell], values });
  });
  return found;
}

/** The values whose places in the set are all seen by some other place. Only these values can take part in a deduction. */
export function exposedValues(grid: LogicGrid, { cells, values }: AlmostLockedSet): number {
  const isExposed = (value: number): boolean =>
    grid.cellsSeeingAll(grid.holders(cells, value), value).length > 0;
  return maskOf(valuesOf(values).filter(isExposed));
}

/** The values that cannot be in both sets, as all their places in one see all their places in the other. */
export function restrictedValues(grid: LogicGrid, first: AlmostLockedSet, second: AlmostLockedSet): number {
  let restricted = first.values & second.values;
  for (let index = 0; index < second.cells.length && restricted !== 0; index++) {
    const cell = second.cells[index];
    const unseen = first.slots & ~grid.tables.seen(cell, first.house);
    const elsewhere = unseen === first.slots ? first.values : grid.valuesAt(first.house, unseen);
    restricted &= ~(grid.candidates[cell] & elsewhere);
  }
  return restricted;
}

export function cellSetOf({ cells, values }: AlmostLockedSet): CellSet {
  return { cells: [...cells], values: valuesOf(values) };
}
