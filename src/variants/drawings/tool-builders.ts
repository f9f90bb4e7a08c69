// Turns the cells that a setter has selected, and the clue, into the fields of rules.
import { refuse } from '../checked-board.js';
import { cellsFrom } from '../houses.js';
import { isOnGrid, outsideClueOf, rowAndColumn, type rowOf } from '../places.js';

/** Returns the fields of each new rule. They are checked afterwards. */
export type Builder = (
  cells: readonly number[],
  clue: number | readonly number[] | undefined,
  size: number,
) => object[];

export const plain: Builder = (cells) => [cells.length > 0 ? { cells } : {}];

export function withClue(field: string, usual?: (size: number) => number): Builder {
  return (cells, clue, size) => [{ cells, [field]: clue ?? usual?.(size) }];
}

export function everyOther(first: number): Builder {
  return (cells, _, size) =>
    cells.map((cell) => ({ cell, values: cellsFrom(first, 2, (size + 2 - first) >> 1) }));
}

export function indexAlong(houseOf: typeof rowOf): Builder {
  return (selected, _, size) =>
    selected.map((cell) => ({
      cell,
      cells: houseOf(cell, size),
      value: houseOf(cell, size).indexOf(cell) + 1,
    }));
}

/** Goes on from the first two cells to the far edge. */
export function inward(field: string, isDiagonal = false): Builder {
  return ([first, second], clue, size) => {
    const [row, column] = rowAndColumn(first, size);
    const [nextRow, nextColumn] = rowAndColumn(second, size);
    const cells = cellsFrom(first, second - first, size).filter((_, at) =>
      isOnGrid(row + at * (nextRow - row), column + at * (nextColumn - column), size),
    );
    if (!outsideClueOf(cells, size, isDiagonal)) {
      const line = isDiagonal ? 'diagonal' : 'row or column';
      refuse(`Select a cell at the edge of the grid, and then the next cell of its ${line}.`, 'bad-option');
    }
    return [{ cells, [field]: clue }];
  };
}

export const square: Builder = (cells, values, size) => {
  const first = Math.min(...cells);
  const four = [0, 1, size, size + 1].map((step) => first + step);
  if (first % size === size - 1 || four[3] >= size * size || cells.some((cell) => !four.includes(cell))) {
    refuse('Select the four cells around one corner, or the top left of the four.', 'bad-option');
  }
  return [{ cells: four, values }];
};

export const halves: Builder = (cells) => [
  { cells: cells.slice(0, cells.length >> 1), twins: cells.slice(cells.length >> 1) },
];

export function arrowWithBulb(length: number): Builder {
  return (cells) => [{ bulb: cells.slice(0, length), cells: cells.slice(length) }];
}
