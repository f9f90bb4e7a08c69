// Reads rows as a grid, or says why they are none.

import { defaultBox, type Position } from '../../../board/board.js';
import type { DancingGridError } from '../../../core/errors.js';
import type { ParseOptions } from '../../options.js';
import { readCells } from '../../read/cells.js';
import { ambiguous, readError } from '../../read/errors.js';
import { drawnBox } from './borders.js';
import { isFilled, type Row, widthOf } from './classify-line.js';
import { hasWrittenBlanks, readSheet } from './sheet.js';

/** The fault when the number of cells is right, or cannot be known because spaces are blanks. */
const UNCLEAR =
  'their places are unclear; line up the columns or write . for each blank, and remove any stray marks';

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
  return readError(
    line,
    `row ${index + 1} has ${cells.length} cell${cells.length === 1 ? '' : 's'}, not ${width}`,
  );
}

/** Why these lines are no grid. */
export function notAGrid(lines: Row[], size?: number): DancingGridError {
  const sheet = !hasWrittenBlanks(lines) && (readSheet(lines, size) ?? null);
  const rows = (sheet || lines).filter(
    (row, at) => (at || row.cells[3] !== undefined) && (isFilled(row) || (sheet && row.kind === 'empty')),
  );
  const width = widthOf(rows);
  const { line } = rows[0] ?? lines[0];
  const isRagged = sheet === null && rows.filter((row) => row.cells.length !== width).length > 2;
  const side = size ?? (rows[1] && defaultBox(width) ? width : 9);
  const expected = rows[1] ? `${side} rows of ${side}` : side * side;
  const found = `${rows[1] ? `${rows.length} rows of ` : ''}${width}`;
  const reason = isRagged || found === `${expected}` ? UNCLEAR : `a ${side}×${side} has ${expected}`;
  return (
    (!isRagged && rows.length <= width + 1 && unevenRow(rows, width)) ||
    readError(line, `found ${found} cells, but ${reason}`)
  );
}
