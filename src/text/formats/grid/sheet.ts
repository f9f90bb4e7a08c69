// Grids with a field for each cell, where an empty field is a blank: spreadsheets and Markdown tables.
import type { Symbols } from '../../../board/board.js';
import { BLANK_WORD } from '../../read/cells.js';
import { isFilled, type Row } from './classify-line.js';

/** The fields of a line, if it has one for each cell. */
export function fieldsOf(text: string, delimiter: string): string[] | undefined {
  const inner = delimiter === '|' ? text.trim().replace(/^\||\|$/g, '') : text;
  const fields = inner.split(delimiter).map((field) => field.replace(/["'[\]{}]/g, '').trim());
  const isCell = (field: string): boolean =>
    field.length < 3 || BLANK_WORD.test(field) || (fields.length > 8 && /^[^\s|]+$/.test(field));
  return fields.every(isCell) ? fields : undefined;
}

export function delimiterOf(text: string): string | undefined {
  return [...'|,;\t'].find((delimiter) => text.split(delimiter, 4).length > 3);
}

/** The rows with their fields as cells; nothing if this is no sheet. */
export function readSheet(lines: Row[], size?: number): Row[] | undefined {
  const delimiter = lines.map((row) => row.kind !== 'border' && delimiterOf(row.text)).find(Boolean);
  if (!delimiter) return undefined;
  const rows: Row[] = [];
  for (const row of lines) {
    const cells = fieldsOf(row.text, delimiter);
    if (!cells && row.kind === 'cells') return undefined;
    const isRow = isFilled(row) && row.text.includes(delimiter);
    const isGap = row.kind === 'empty' && !row.text.includes(delimiter);
    rows.push(cells ? { ...row, cells, kind: isRow ? 'cells' : isGap ? 'gap' : row.kind } : row);
  }
  const width = Math.max(...rows.map((row) => (row.kind === 'border' ? 0 : row.cells.length)));
  // Bars may part boxes and not cells.
  const count = rows.filter((row) => row.kind === 'cells').length;
  if (delimiter === '|') return width >= (size ?? Math.max(4, count - 1)) ? rows : undefined;
  // The last column may be empty, and leave no tab in any row.
  const isNine = width === 8 && rows.some((row) => row.kind === 'cells' && row.cells.includes('9'));
  return delimiter === '\t' ? withStrippedTabs(rows, size ?? (isNine ? 9 : width)) : rows;
}

/** Editors strip the tabs that end a row, and pasting often strips those of the last. */
function withStrippedTabs(rows: Row[], width: number): Row[] {
  if (hasWrittenBlanks(rows)) return rows;
  const stripped = !rows.some((row) => row.text.endsWith('\t'));
  const last = rows.findLast(isFilled);
  return rows.map((row) => {
    const missing = (stripped || row === last) && isFilled(row) ? Math.max(0, width - row.cells.length) : 0;
    return missing ? { ...row, kind: 'cells', cells: [...row.cells, ...Array(missing).fill('')] } : row;
  });
}

/** If blanks have a symbol, then a space or an empty field is not one. 0 and X may be values, but not twice in a row. */
export function hasWrittenBlanks(rows: Row[], symbols?: Symbols): boolean {
  const showing = rows.filter(
    (row) =>
      isFilled(row) &&
      (/[.*_?-]/.test(row.text) ||
        (symbols !== '0-F' && /(?<![12])0.*(?<![12])0/.test(row.text)) ||
        (symbols !== 'A-P' && /x.*x/i.test(row.text))),
  );
  return showing.length > 2 || showing.some((row) => row.kind === 'cells');
}
