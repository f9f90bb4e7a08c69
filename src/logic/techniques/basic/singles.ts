// A single fills a cell. Either the cell has one value left (naked), or a value has one cell left
// in a house (hidden). People spot hidden singles first, above all in boxes, as they need no pencil marks.
import { lowestValue, withoutLowest } from '../../../board/value-masks.js';
import type { LogicGrid } from '../../grid/logic-grid.js';
import type { Words } from '../../step-text.js';
import { type Finder, type Finding, finder, named } from '../finding.js';

export const fullHouse = finder({
  techniques: named('full-house', 'A row, column or box has just one empty cell.'),
  rating: 1,
  find(grid) {
    const found: Finding<'full-house'>[] = [];
    for (let house = 0; house < grid.tables.houseCount; house++) {
      const cell = loneBlank(grid, house);
      if (cell === undefined) continue;
      const value = lowestValue(grid.candidates[cell]);
      const reason = (words: Words): string =>
        `${words.cell(cell)} is the last empty cell of ${words.house(house)}, which still lacks ${words.value(value)}.`;
      found.push(single('full-house', 1, cell, value, [house], reason));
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
    techniques: named('hidden-single', 'A value has just one place left in a row, column or box.'),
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
  return single('hidden-single', rating, cell, value, [house], (words) => {
    const lone = `In ${words.house(house)}, ${words.value(value)} can go only in ${words.cell(cell)}`;
    const blockers = blockersOf(grid, house, cell, value);
    if (!blockers?.length) return `${lone}.`;
    return `${lone}: every other empty cell there shares a row, column or box with the ${words.value(value)} in ${words.cells(blockers, 'or')}.`;
  });
}

/** The filled cells that exclude `value` from the rest of a house. Nothing if pencil marks are needed too. */
function blockersOf(grid: LogicGrid, house: number, cell: number, value: number): number[] | undefined {
  const blockers: number[] = [];
  for (const other of grid.geometry.houses[house].cells) {
    if (other === cell || grid.values[other] || blockers.some((known) => grid.tables.sees(known, other)))
      continue;
    const blocker = grid.peers[other].find((peer) => grid.values[peer] === value);
    if (blocker === undefined) return undefined;
    blockers.push(blocker);
  }
  return blockers;
}

export const nakedSingle = finder({
  techniques: named('naked-single', 'A cell has just one candidate left.'),
  rating: 2.3,
  find(grid) {
    const found: Finding<'naked-single'>[] = [];
    for (let cell = 0; cell < grid.candidates.length; cell++) {
      const values = grid.candidates[cell];
      if (values === 0 || withoutLowest(values) !== 0) continue;
      const value = lowestValue(values);
      const reason = (words: Words): string =>
        `Every value but ${words.value(value)} is ruled out of ${words.cell(cell)}.`;
      found.push(single('naked-single', 2.3, cell, value, [], reason));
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
  reason: (words: Words) => string,
): Finding<Name> {
  return {
    technique,
    rating,
    placements: [{ cell, value }],
    reasoning: (words) => ({ reason: reason(words), candidates: [{ cell, value }], houses }),
  };
}
