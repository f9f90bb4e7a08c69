// The edges of sets of cells.
import { isOnGrid, rowAndColumn, sideNeighbours } from '../places.js';
import { CELL, type Point, polyline } from './shapes.js';

/** Right, down, left and up, as [across, down]. Walking clockwise round an area, its inside is the next direction. */
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** Path data for the loops around `cells`, drawn `inset` inside their edges. */
export function outlineOf(cells: readonly number[], size: number, inset: number, cellWidth = CELL): string {
  const has = (column: number, row: number): boolean =>
    isOnGrid(row, column, size) && cells.includes(row * size + column);
  const walked = new Set<string>();
  let d = '';
  for (const cell of cells) {
    // Every loop has a top edge, and starts by going right along it.
    let [row, column] = rowAndColumn(cell, size);
    if (has(column, row - 1)) continue;
    const corners: Point[] = [];
    for (let heading = 0; !walked.has(`${[row, column, heading]}`); ) {
      walked.add(`${[row, column, heading]}`);
      const [ahead, inward] = [DIRECTIONS[heading], DIRECTIONS[(heading + 1) % 4]];
      const corner = (forward: number): Point => [
        (column + 0.5) * cellWidth + ahead[0] * forward - inward[0] * (cellWidth / 2 - inset),
        (row + 0.5) * cellWidth + ahead[1] * forward - inward[1] * (cellWidth / 2 - inset),
      ];
      const [nextColumn, nextRow] = [column + ahead[0], row + ahead[1]];
      if (!has(nextColumn, nextRow)) {
        corners.push(corner(cellWidth / 2 - inset));
        heading = (heading + 1) % 4;
      } else if (has(nextColumn - inward[0], nextRow - inward[1])) {
        corners.push(corner(cellWidth / 2 + inset));
        [column, row, heading] = [nextColumn - inward[0], nextRow - inward[1], (heading + 3) % 4];
      } else [column, row] = [nextColumn, nextRow];
    }
    if (corners.length > 0) d += `${polyline(corners)}z`;
  }
  return d;
}

/** The first cell, in reading order, of each piece of `cells` that hangs together by its sides. */
export function firstCellsOfPieces(cells: readonly number[], size: number): number[] {
  const left = new Set([...cells].sort((one, other) => one - other));
  const remove = (cell: number): void => {
    if (left.delete(cell)) sideNeighbours(cell, size).forEach(remove);
  };
  const firsts: number[] = [];
  for (const cell of left) {
    firsts.push(cell);
    remove(cell);
  }
  return firsts;
}
