// Puzzles that are already arrays: rows of cells, or all cells in one.
import { type Board, defaultBox, MAX_SIZE } from '../../board/board.js';
import type { ParseOptions } from '../options.js';
import { readFlat } from '../read/cells.js';
import { readError } from '../read/errors.js';
import { normalise } from '../read/lines.js';
import { type Row, widthOf } from './grid/classify-line.js';
import { notAGrid, readGrid } from './grid/read-grid.js';

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}

export function readArray(array: ArrayLike<unknown>, options: ParseOptions): Board {
  const isNested = isList(array[0]);
  const lists = isNested ? listOf(array).map(listOf) : [listOf(array)];
  const cells = ([] as unknown[]).concat(...lists);
  const size = options.size ?? (isNested ? lists.length : Math.sqrt(cells.length));
  const box = options.box ?? defaultBox(size);
  const isSquare = cells.length === size * size && (!isNested || lists.every((list) => list.length === size));

  // Numbers are values, whichever symbols the answer is to be written in.
  const { symbols } = options;
  const isValue = (cell: unknown): boolean =>
    cell == null || (Number.isInteger(cell) && (cell as number) >= -1 && (cell as number) <= size);
  if (box && isSquare && cells.every(isValue)) {
    const values = cells.map((cell) => Math.max((cell as number | null) ?? 0, 0));
    return { size, box, cells: values, ...(symbols && symbols !== '1-G' && { symbols }) };
  }

  const rows = lists.map((list): Row => ({ line: 0, text: '', kind: 'cells', cells: list.map(written) }));
  const settled = cells.some((cell) => typeof cell === 'string')
    ? options
    : { ...options, symbols: 'decimal' as const };
  if (!isNested) return readFlat(rows[0], settled).givens;
  if (!box || rows.length !== size || widthOf(rows) !== size) throw notAGrid(rows, options.size);
  return readGrid(rows, [], settled).givens;
}

function listOf(value: unknown): unknown[] {
  if (!isList(value)) throw readError(0, 'each row must be an array of cells');
  if (value.length > MAX_SIZE ** 2) {
    throw readError(0, `found ${value.length} items, but a 25×25 has 625`, 'too-large');
  }
  return Array.from(value);
}

function written(cell: unknown): string {
  if (cell == null) return '';
  if (typeof cell === 'number') return Number.isNaN(cell) ? 'not a number' : String(cell);
  if (typeof cell === 'string') return normalise(cell.slice(0, 20)).trim() || cell.trim();
  const found = isList(cell) ? 'arrays nested too deep' : `a cell of type ${typeof cell}`;
  throw readError(0, `found ${found}; a cell is a number, a string or null`);
}
