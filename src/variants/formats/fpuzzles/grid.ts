// How f-puzzles names cells: R1C1 is the top left one, and clues outside the grid are in row or column 0 or size + 1.
import { refuse } from '../../checked-board.js';
import { isOnGrid } from '../../places.js';
import { quoted } from '../../rules/fields.js';
import { listIn } from './values.js';

/** The rows and columns by which each direction of a little killer moves. */
export const DIRECTIONS = new Map([
  ['UL', [-1, -1]],
  ['UR', [-1, 1]],
  ['DL', [1, -1]],
  ['DR', [1, 1]],
]);

/** The row and the column, each from 0. */
export function placeOf(name: unknown): number[] {
  const match =
    (typeof name === 'string' && /^R(\d+)C(\d+)$/i.exec(name)) ||
    refuse(`${quoted(name)} is not a cell name such as R1C1.`);
  return [Number(match[1]) - 1, Number(match[2]) - 1];
}

export function nameAt(row: number, column: number): string {
  return `R${row + 1}C${column + 1}`;
}

export function cellAt(name: unknown, size: number): number {
  const [row, column] = placeOf(name);
  return isOnGrid(row, column, size)
    ? row * size + column
    : refuse(`${name} is off the ${size}×${size} grid.`);
}

export function cellsAt(names: unknown, size: number): number[] {
  return listIn(names, 'cells').map((name) => cellAt(name, size));
}

/** The cells that a clue outside the grid looks at. */
export function cellsInward(clue: unknown, [down, across]: number[], size: number): number[] {
  let [row, column] = placeOf(clue);
  if (isOnGrid(row, column, size) || !isOnGrid(row + down, column + across, size)) {
    refuse(`${clue} is not just outside the grid, looking in.`);
  }
  const cells: number[] = [];
  for (; isOnGrid(row + down, column + across, size); row += down, column += across) {
    cells.push((row + down) * size + column + across);
  }
  return cells;
}
