// Where the parts of a rule are on the grid, for pictures and for formats that store them by place.
import { cellsFrom } from './houses.js';

export interface OutsideClue {
  /** Each from 0. One of them, or both, is -1 or the size. */
  row: number;
  column: number;
  /** The rows and the columns from each cell to the next. */
  step: number[];
}

export function isOnGrid(row: number, column: number, size: number): boolean {
  return row >= 0 && row < size && column >= 0 && column < size;
}

export function rowAndColumn(cell: number, size: number): [row: number, column: number] {
  return [Math.floor(cell / size), cell % size];
}

/** Where the clue for `cells` stands, if they run straight from one edge of the grid to another. */
export function outsideClueOf(
  cells: readonly number[],
  size: number,
  isDiagonal: boolean,
): OutsideClue | undefined {
  const [row, column] = rowAndColumn(cells[0], size);
  const steps = isDiagonal
    ? [
        [1, -1],
        [-1, 1],
        [1, 1],
        [-1, -1],
      ]
    : [
        [0, 1],
        [1, 0],
        [0, -1],
        [-1, 0],
      ];
  const step = steps.find(([down, across]) => {
    const isInside = (at: number): boolean => isOnGrid(row + at * down, column + at * across, size);
    const isStraight = cells.every(
      (cell, at) => isInside(at) && cell === cells[0] + at * (down * size + across),
    );
    return isStraight && !isInside(-1) && !isInside(cells.length);
  });
  return step && { row: row - step[0], column: column - step[1], step };
}

export function distanceBetween(one: number, other: number, size: number): number {
  return Math.hypot(Math.floor(one / size) - Math.floor(other / size), (one % size) - (other % size));
}

export function nearestTo(cell: number, among: readonly number[], size: number): number {
  return among.reduce((best, other) =>
    distanceBetween(cell, other, size) < distanceBetween(cell, best, size) ? other : best,
  );
}

export function rowOf(cell: number, size: number): number[] {
  return cellsFrom(cell - (cell % size), 1, size);
}

export function columnOf(cell: number, size: number): number[] {
  return cellsFrom(cell % size, size, size);
}

export function sideNeighbours(cell: number, size: number): number[] {
  const column = cell % size;
  const neighbours = [
    cell - size,
    column > 0 ? cell - 1 : -1,
    column < size - 1 ? cell + 1 : -1,
    cell + size,
  ];
  return neighbours.filter((other) => other >= 0 && other < size * size);
}
