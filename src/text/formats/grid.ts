// Reads rows as a grid, or says why they are none.

import { defaultBox, type Position } from '../../board/board.js';
import { counted } from '../../core/english.js';
import type { DancingGridError } from '../../core/errors.js';
import type { ParseOptions } from '../options.js';
import { drawnBox } from '../read/borders.js';
import { readCells } from '../read/cells.js';
import { isFilled, type Row, widthOf } from '../read/classify-line.js';
import { ambiguous, readError } from '../read/lines.js';
import { hasWrittenBlanks, readTable } from './table.js';

/** The fault that is left when the cells are as many as they should be. */
const UNCLEAR = 'their places are unclear; write . for each blank, and remove any stray marks';

/** Reads as many rows as each has cells. */
export function readGrid(rows: Row[], lines: Row[], options: ParseOptions): Position {
  const size = rows.length;
  const uneven = unevenRow(rows, size);
  if (uneven) throw uneven;
  if (
    size === 10 &&
    !options.size &&
    lines.length &&
    !rows.some((row) => /\b10\b|[a-j]/i.test(`${row.cells}`))
  )
    throw ambiguous(rows[0].line, 'a 10×10', 'a 9×9 with a spare row and column', 'size');
  const box = options.box ?? (lines.length ? drawnBox(rows, lines) : undefined);
  return readCells(rows, size, { ...options, box }, rows[0].text !== '');
}

function unevenRow(rows: Row[], width: number): DancingGridError | undefined {
  const index = rows.findIndex((row) => row.cells.length !== width);
  if (index < 0) return undefined;
  const { line, cells } = rows[index];
  return readError(line, `row ${index + 1} has ${counted(cells.length, 'cell')}, not ${width}`);
}

/** Why these lines are no grid. */
export function notAGrid(lines: Row[], size?: number): DancingGridError {
  const written = hasWrittenBlanks(lines);
  const table = written ? undefined : readTable(lines, size);
  const filled = (table ?? lines).filter(isFilled);
  const width = widthOf(filled);
  const likely = filled.filter((row) => row.kind === 'cells' || row.cells.length * 2 > width);
  // If these would make a square, the fault lies in a line among them.
  const rows = likely.length === width ? filled : likely;
  const [{ line }] = rows.length ? rows : lines;
  const found = `found ${counted(rows.length, 'row')}`;
  if (rows.length === 1) {
    const side = size ?? 9;
    const expected = width === side ** 2 ? UNCLEAR : `a ${side}×${side} has ${side ** 2}`;
    return readError(line, `found ${counted(width, 'cell')}, but ${expected}`);
  }
  if (!table && !written && rows.filter((row) => row.cells.length !== width).length > 2) {
    return readError(
      line,
      `${found} that make no square grid; where spaces are blanks, the columns must line up`,
    );
  }
  const last = rows.at(-1)?.line ?? line;
  const end = last > line ? `, ending at line ${last}` : '';
  const need = size ?? (defaultBox(width) && width);
  const expected = requirement(rows.length, width, need);
  return (
    (rows.length <= width + 1 && unevenRow(rows, width)) ||
    readError(line, `${found} of ${counted(width, 'cell')}${end}, but ${expected}`)
  );
}

function requirement(height: number, width: number, size?: number): string {
  if (!size) return 'a grid is square, with 4 to 25 rows (no prime number)';
  if (height === size && width === size) return UNCLEAR;
  return `a ${size}×${size} has ${size} rows of ${size}`;
}
