// A single fills a cell. Either the cell has one value left (naked), or a value has one cell left
// in a house (hidden). People spot hidden singles first, above all in boxes, as they need no pencil marks.

import { lowestValue, withoutLowest } from '../../../board/value-masks.js';
import type { LogicGrid } from '../../grid/logic-grid.js';
import type { Roles } from '../../step.js';
import { type Finder, type Finding, finder } from '../finding.js';

export const fullHouse = finder({
  techniques: ['full-house'],
  rating: 1,
  find(grid) {
    const found: Finding<'full-house'>[] = [];
    for (let house = 0; house < grid.tables.houseCount; house++) {
      const cell = loneBlank(grid, house);
      if (cell === undefined) continue;
      const value = lowestValue(grid.candidates[cell]);
      const roles = (): Roles => ({ kind: 'full-house', cell, value, house: grid.houseId(house) });
      found.push(single('full-house', 1, cell, value, [house], roles));
    }
    return found;
  },
});

function loneBlank(grid: LogicGrid, house: number): number | undefined {
  let blank: number | undefined;
  for (const cell of grid.geometry.houses[house].cells) {
    if (grid.values[cell]) continue;
    if (blank !== undefined) return undefined;
    blank = cell;
  }
  return blank;
}

export const hiddenSingleInBox = hiddenSingles(1.2, true);
export const hiddenSingleInLine = hiddenSingles(1.5, false);

function hiddenSingles(rating: number, inBoxes: boolean): Finder<'hidden-single'> {
  return {
    techniques: ['hidden-single'],
    rating,
    find(grid) {
      const found: Finding<'hidden-single'>[] = [];
      for (let house = 0; house < grid.tables.houseCount; house++) {
        if ((grid.geometry.houses[house].kind === 'box') !== inBoxes) continue;
        for (let value = 1; value <= grid.size; value++) {
          const slots = grid.places(house, value);
          if (slots !== 0 && withoutLowest(slots) === 0) found.push(hiddenSingle(grid, rating, house, value));
        }
      }
      return found;
    },
  };
}

function hiddenSingle(
  grid: LogicGrid,
  rating: number,
  house: number,
  value: number,
): Finding<'hidden-single'> {
  const cell = grid.cellAt(house, grid.places(house, value));
  return single('hidden-single', rating, cell, value, [house], () => {
    const blockers = blockersOf(grid, house, cell, value);
    return { kind: 'hidden-single', cell, value, house: grid.houseId(house), blockers };
  });
}

/** The filled cells that exclude `value` from the rest of a house. None if pencil marks are needed too. */
function blockersOf(grid: LogicGrid, house: number, cell: number, value: number): number[] {
  // The sentence speaks of rows, columns and boxes, so it cannot count cells that see each other in another way.
  const shareHouse = (...cells: number[]): boolean =>
    grid.tables.housesWith(cells).some((shared) => !grid.geometry.houses[shared].name);
  const blockers: number[] = [];
  for (const other of grid.geometry.houses[house].cells) {
    if (other === cell || grid.values[other] || blockers.some((known) => shareHouse(known, other))) continue;
    const blocker = grid.peers[other].find((peer) => grid.values[peer] === value && shareHouse(peer, other));
    if (blocker === undefined) return [];
    blockers.push(blocker);
  }
  return blockers;
}

export const nakedSingle = finder({
  techniques: ['naked-single'],
  rating: 2.3,
  find(grid) {
    const found: Finding<'naked-single'>[] = [];
    for (let cell = 0; cell < grid.candidates.length; cell++) {
      const values = grid.candidates[cell];
      if (values === 0 || withoutLowest(values) !== 0) continue;
      const value = lowestValue(values);
      found.push(single('naked-single', 2.3, cell, value, [], () => ({ kind: 'naked-single', cell, value })));
    }
    return found;
  },
});

function single<Name extends string>(
  technique: Name,
  rating: number,
  cell: number,
  value: number,
  houses: number[],
  roles: () => Roles,
): Finding<Name> {
  return {
    technique,
    rating,
    placements: [{ cell, value }],
    reasoning: () => ({ roles: roles(), candidates: [{ cell, value }], houses }),
  };
}
