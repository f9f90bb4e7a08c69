// A strong link comes from a cell with two candidates, a value with two places in a house, or an almost locked set.
import { allValues, countValues, valuesOf, withoutLowest } from '../../../board/value-masks.js';
import type { LogicGrid } from '../../grid/logic-grid.js';
import type { CandidateGroup } from '../../link.js';
import { type AlmostLockedSet, twoValueCells } from '../patterns/almost-locked-sets.js';

/** If `from` is false, `to` is true; and so also the other way round. */
export interface StrongLink {
  from: CandidateGroup;
  to: CandidateGroup;
  /** The house in which the value has no other place… */
  house?: number;
  /** …or the almost locked set that must hold one of the two values. */
  set?: AlmostLockedSet;
}

export function reversed({ from, to, house, set }: StrongLink): StrongLink {
  return { from: to, to: from, house, set };
}

export function isGrouped({ from, to }: StrongLink): boolean {
  return from.cells.length > 1 || to.cells.length > 1;
}

/** A link between each two of `values`, which belong to the set. */
export function linksInSet(grid: LogicGrid, set: AlmostLockedSet, values = set.values): StrongLink[] {
  const groups = valuesOf(values).map((value) => ({ cells: grid.holders(set.cells, value), value }));
  const links: StrongLink[] = [];
  groups.forEach((from, index) => {
    for (const to of groups.slice(index + 1)) links.push({ from, to, set });
  });
  return links;
}

/** The links of the cells that have two candidates. */
export function linksInCells(grid: LogicGrid): StrongLink[] {
  return twoValueCells(grid).flatMap((set) => linksInSet(grid, set));
}

/**
 * The links of a value that has two places in a house. If `grouped`, a place may also be several cells where
 * the house crosses another.
 */
export function linksInHouses(grid: LogicGrid, value: number, grouped: boolean): StrongLink[] {
  const links: StrongLink[] = [];
  for (let house = 0; house < grid.tables.houseCount; house++) {
    const places = grid.places(house, value);
    const count = countValues(places);
    if (count < 2 || (count > 2 && !grouped)) continue;
    for (const half of count === 2 ? [withoutLowest(places)] : halvesOf(grid, house, places)) {
      const from = { cells: grid.cellsAt(house, places & ~half), value };
      links.push({ from, to: { cells: grid.cellsAt(house, half), value }, house });
    }
  }
  return links;
}

/** One half of each way to cut `places` in two so that each half lies within a crossing. */
function halvesOf(grid: LogicGrid, house: number, places: number): number[] {
  const crossings = grid.tables.crossings[house];
  const halves: number[] = [];
  for (const { slots } of crossings) {
    const rest = places & ~slots;
    if (rest === 0 || rest === places || halves.includes(rest)) continue;
    for (const other of crossings) {
      if (!(rest & ~other.slots) && !halves.includes(places & slots)) halves.push(places & slots);
    }
  }
  return halves;
}

export function linksInAllHouses(grid: LogicGrid, grouped: boolean): StrongLink[] {
  return valuesOf(allValues(grid.size)).flatMap((value) => linksInHouses(grid, value, grouped));
}
