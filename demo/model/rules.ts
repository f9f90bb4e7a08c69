// The little that the page must know of the rules to answer a key press without waiting for the worker.
import type { Board } from 'dancing-grid';
import type { HouseId, Position } from 'dancing-grid/assist';
import { valuesUpTo } from './symbols.js';

/** A rectangle of cells. */
export interface Area {
  row: number;
  column: number;
  rows: number;
  columns: number;
}

export function areaOfCell(cell: number, { size }: Board): Area {
  return { row: Math.floor(cell / size), column: cell % size, rows: 1, columns: 1 };
}

export function areaOfHouse({ kind, index }: HouseId, { size, box }: Board): Area {
  if (kind === 'row') return { row: index, column: 0, rows: 1, columns: size };
  if (kind === 'column') return { row: 0, column: index, rows: size, columns: 1 };
  return { row: index - (index % box.rows), column: (index % box.rows) * box.columns, ...box };
}

export function digitsOf({ givens, entries }: Position): number[] {
  return givens.cells.map((given, cell) => given || entries[cell]);
}

/** A cell's row, column and box, numbered in that order from 0 to three times the size. */
function housesOf(cell: number, board: Board): number[] {
  const { size, box } = board;
  const { row, column } = areaOfCell(cell, board);
  return [row, size + column, 2 * size + row - (row % box.rows) + Math.floor(column / box.columns)];
}

/** For each cell, bit masks of the values that its houses hold, and of those that one of them holds twice. */
function surroundings(position: Position): { seen: number; repeated: number }[] {
  const { givens } = position;
  const seen = new Int32Array(3 * givens.size);
  const repeated = new Int32Array(3 * givens.size);
  const houses = digitsOf(position).map((value, cell) => {
    const own = housesOf(cell, givens);
    for (const house of own) {
      repeated[house] |= seen[house] & (1 << value);
      seen[house] |= 1 << value;
    }
    return own;
  });
  return houses.map(([row, column, box]) => ({
    seen: seen[row] | seen[column] | seen[box],
    repeated: repeated[row] | repeated[column] | repeated[box],
  }));
}

export function clashingCells(position: Position): number[] {
  const digits = digitsOf(position);
  return surroundings(position).flatMap(({ repeated }, cell) =>
    digits[cell] && repeated & (1 << digits[cell]) ? [cell] : [],
  );
}

/** For each cell, the values that its houses allow and that its pencil marks, if it has any, include. */
export function candidatesOf(position: Position): number[][] {
  const digits = digitsOf(position);
  const all = valuesUpTo(position.givens.size);
  return surroundings(position).map(({ seen }, cell) => {
    const marks = position.marks?.[cell];
    return digits[cell] ? [] : (marks?.length ? marks : all).filter((value) => !(seen & (1 << value)));
  });
}
