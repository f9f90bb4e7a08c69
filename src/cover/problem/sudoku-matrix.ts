// Sudoku as exact cover. There is an item for each blank cell, and one for each value that a house lacks. An option
// puts a value in a cell, and so covers the cell and that value in each of the cell's houses.
//
// The order is that of Knuth's program `sudoku`, because the count of updates depends on it. Options go down each
// column in turn. Items follow the *needs* of an empty grid, less those that a given meets:
//
//   | each cell | 1 in row 1, in column 1, in box 1 | 2 in row 1, … | … | 1 in row 2, in column 2, in box 2 | …
import { type Board, MAX_SIZE } from '../../board/board.js';
import { geometryOf } from '../../board/houses.js';
import type { Matrix } from '../../engine/cover/matrix.js';

export interface SudokuMatrix extends Matrix {
  /** The item of each need, or -1 if a given meets it. */
  itemOf: Int32Array;
}

/** An option's label holds its cell above these bits, and its value in them. */
const VALUE_BITS = 5;

/** Large enough for any board, and reused, because allocating the arrays would take longer than most searches. */
let arrays: Int32Array[] | undefined;

/** The matrix is valid until the next call. */
export function sudokuMatrix(board: Board): SudokuMatrix {
  arrays ??= [1, 1, 4, 1].map((perOption) => new Int32Array(perOption * MAX_SIZE ** 3 + 1));
  const [itemOf, starts, entries, labels] = arrays;
  const matrix = { primary: 1, items: 1, options: 0, starts, entries, labels, itemOf };
  // A search could take years to find a clash in a sparse grid. One item with no option fails at once.
  if (!numberItems(matrix, board)) return matrix;
  listOptions(matrix, board);
  return matrix;
}

/** The need for the value 1 in a house. That for each further value is 3 later. */
function firstNeed(house: number, size: number): number {
  return size * (size + 3 * (house % size)) + Math.floor(house / size);
}

/** Givens get no options: they only remove the needs that they meet. Returns false if two clash. */
function numberItems(matrix: SudokuMatrix, board: Board): boolean {
  const { size, cells } = board;
  const { housesOf } = geometryOf(board);
  const { itemOf } = matrix;
  itemOf.fill(0, 0, 4 * cells.length);
  for (let cell = 0; cell < cells.length; cell++) {
    if (!cells[cell]) continue;
    itemOf[cell] = -1;
    for (const house of housesOf[cell]) {
      const need = firstNeed(house, size) + 3 * (cells[cell] - 1);
      if (itemOf[need]) return false;
      itemOf[need] = -1;
    }
  }
  let items = 0;
  for (let need = 0; need < 4 * cells.length; need++) itemOf[need] ||= items++;
  matrix.primary = matrix.items = items;
  return true;
}

function listOptions(matrix: SudokuMatrix, board: Board): void {
  const { size, cells } = board;
  const { housesOf } = geometryOf(board);
  const { itemOf, starts, entries, labels } = matrix;
  let end = 0;
  for (let top = 0; top < size; top++) {
    for (let cell = top; cell < cells.length; cell += size) {
      if (cells[cell]) continue;
      const houses = housesOf[cell];
      const row = firstNeed(houses[0], size);
      const column = firstNeed(houses[1], size);
      const box = firstNeed(houses[2], size);
      for (let value = 0; value < size; value++) {
        const inRow = itemOf[row + 3 * value];
        const inColumn = itemOf[column + 3 * value];
        const inBox = itemOf[box + 3 * value];
        if ((inRow | inColumn | inBox) < 0) continue;
        entries[end++] = itemOf[cell];
        entries[end++] = inRow;
        entries[end++] = inColumn;
        entries[end++] = inBox;
        labels[matrix.options++] = (cell << VALUE_BITS) + value + 1;
        starts[matrix.options] = end;
      }
    }
  }
}

/** The board's cells, with those of a solution of its matrix filled in. */
export function filledCells(board: Board, labels: readonly number[]): number[] {
  const cells = [...board.cells];
  for (const label of labels) cells[label >> VALUE_BITS] = label & ((1 << VALUE_BITS) - 1);
  return cells;
}
