// If a value's only places in one house are where it crosses another, the rest of the other house cannot hold
// it. From the box to the line this is called pointing; from the line to the box, claiming. The step is
// "direct" if it at once leaves the value one place in a house, as it can then be seen without pencil marks.
import { bitOf, countValues } from '../../../board/value-masks.js';
import type { Crossing } from '../../grid/house-tables.js';
import type { LogicGrid } from '../../grid/logic-grid.js';
import type { Finder, Finding, Reasoning } from '../finding.js';

interface Lock extends Crossing {
  value: number;
}

/** The values that lie within a crossing in one house, and outside it too in the other. */
function locksOf(grid: LogicGrid, fromBoxes: boolean): Lock[] {
  const locks: Lock[] = [];
  for (let house = 0; house < grid.tables.houseCount; house++) {
    if ((grid.geometry.houses[house].kind === 'box') !== fromBoxes) continue;
    for (let value = 1; value <= grid.size; value++) {
      const places = grid.places(house, value);
      if (places === 0) continue;
      for (const { other, slots, otherSlots } of grid.tables.crossings[house]) {
        if (places & ~slots || !(grid.places(other, value) & ~otherSlots)) continue;
        locks.push({ house, other, slots, otherSlots, value });
      }
    }
  }
  return locks;
}

/** `third` is the house in which a direct step leaves a hidden single. */
function reasoningOf(grid: LogicGrid, { house, other, value }: Lock, third?: number): Reasoning {
  const cells = grid.cellsAt(house, grid.places(house, value));
  const leaves = third !== undefined && { leaves: { house: grid.houseId(third), value } };
  return {
    roles: {
      kind: 'intersection',
      value,
      cells,
      base: grid.houseId(house),
      cover: grid.houseId(other),
      ...leaves,
    },
    candidates: grid.candidatesIn(cells, bitOf(value)),
    houses: third === undefined ? [house, other] : [house, other, third],
  };
}

function lockFinding<Name extends string>(
  grid: LogicGrid,
  lock: Lock,
  technique: Name,
  rating: number,
): Finding<Name> {
  const { house, other, otherSlots, value } = lock;
  return {
    technique,
    rating,
    eliminations: grid
      .cellsAt(other, grid.places(other, value) & ~otherSlots)
      .map((cell) => ({ cell, value })),
    premises: () => [{ house, value }],
    reasoning: () => reasoningOf(grid, lock),
  };
}

/** The hidden singles that the eliminations leave in the other houses that cross `lock.other`. */
function directFindings<Name extends string>(
  grid: LogicGrid,
  lock: Lock,
  technique: Name,
  rating: number,
): Finding<Name>[] {
  const { value } = lock;
  const kindOf = (house: number): string => grid.geometry.houses[house].kind;
  return grid.tables.crossings[lock.other].flatMap(({ other: third, slots, otherSlots }) => {
    const left = grid.places(third, value) & ~otherSlots;
    if (third === lock.house || kindOf(third) !== kindOf(lock.house)) return [];
    if (countValues(left) !== 1 || left === grid.places(third, value)) return [];
    // Houses of one kind may overlap in a variant, and then the lock's own cells may lie in the third.
    if (grid.places(lock.other, value) & lock.otherSlots & slots) return [];
    const reasoning = (): Reasoning => reasoningOf(grid, lock, third);
    return { technique, rating, placements: [{ cell: grid.cellAt(third, left), value }], reasoning };
  });
}

function intersections<Name extends string>(
  technique: Name,
  rating: number,
  { fromBoxes, direct }: { fromBoxes: boolean; direct: boolean },
): Finder<Name> {
  const read = direct ? directFindings : lockFinding;
  return {
    techniques: [technique],
    rating,
    find: (grid) => locksOf(grid, fromBoxes).flatMap((lock) => read(grid, lock, technique, rating)),
  };
}

export const directPointing = intersections('direct-pointing', 1.7, { fromBoxes: true, direct: true });

export const directClaiming = intersections('direct-claiming', 1.9, { fromBoxes: false, direct: true });

export const pointing = intersections('pointing', 2.6, { fromBoxes: true, direct: false });

export const claiming = intersections('claiming', 2.8, { fromBoxes: false, direct: false });
