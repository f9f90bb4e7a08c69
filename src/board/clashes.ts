import type { Board } from './board.js';
import { geometryOf, type HouseId, houseId } from './houses.js';

/** Two or more cells of one house that hold the same value. */
export interface Clash {
  value: number;
  cells: number[];
  house: HouseId;
}

/** Lists each clash once: cells that clash in a row or a column are not listed again for their box. */
export function findClashes(board: Board, geometry = geometryOf(board)): Clash[] {
  const clashes: Clash[] = [];
  for (const house of geometry.houses) {
    let seen = 0;
    let repeated = 0;
    for (const cell of house.cells) {
      const bit = 1 << board.cells[cell];
      repeated |= seen & bit;
      seen |= bit;
    }
    for (let value = 1; repeated >> value !== 0; value++) {
      if (!(repeated & (1 << value))) continue;
      const cells = house.cells.filter((cell) => board.cells[cell] === value);
      const named = clashes.some((clash) => cells.every((cell) => clash.cells.includes(cell)));
      if (!named) clashes.push({ value, cells, house: houseId(house) });
    }
  }
  return clashes;
}
