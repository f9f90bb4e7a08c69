import type { Board, Symbols } from '../board/board.js';
import { ALPHABETS, symbolOf } from '../board/symbols.js';
import { badOption } from '../core/errors.js';
import { groupsOf } from './groups.js';
import { checkSymbols } from './options.js';
import { type Puzzle, parse } from './parse.js';

export { symbolOf };

export type Layout = 'line' | 'rows' | 'grid';

export interface FormatOptions {
  /** By default, the symbols that the board came in. */
  symbols?: Symbols;
}

/** Writes a board, or anything else that `parse` reads, as text, with no final newline. */
export function format(board: Puzzle, layout: Layout = 'grid', options: FormatOptions = {}): string {
  const { size, box, cells, symbols: own = '1-G' } = parse(board);
  const symbols = options?.symbols ?? own;
  checkSymbols(symbols);
  const width = symbols === 'decimal' && size > 9 ? 2 : 1;
  if (layout === 'line' && width === 1) return lineIn(cells, symbols === 'decimal' ? '1-G' : symbols);

  const blank = layout === 'grid' ? ' ' : '.';
  const written = cells.map((value) => (value ? symbolOf(value, { symbols }) : blank));
  if (layout === 'line') return written.join(' ');

  const padded = written.map((symbol) => symbol.padStart(width));
  const rows = groupsOf(size, padded);
  if (layout === 'rows') return rows.map((row) => row.join(width > 1 ? ' ' : '')).join('\n');
  if (layout !== 'grid') throw badOption('layout', 'line, rows or grid', layout);

  const drawn = rows.map(
    (row) =>
      ` ${groupsOf(box.columns, row)
        .map((part) => part.join(' '))
        .join(' | ')} `,
  );
  const border = drawn[0].replace(/[^|]/g, '-').replaceAll('|', '+');
  return groupsOf(box.rows, drawn)
    .map((band) => band.join('\n'))
    .join(`\n${border}\n`);
}

/** `.` for a blank, then `1-9A-P`, whatever symbols the board came in. */
export function canonicalLine(board: Board): string {
  return lineIn(board.cells, '1-G');
}

export function toRows(board: Puzzle): number[][] {
  const { size, cells } = parse(board);
  return groupsOf(size, cells);
}

/** Making the string from character codes, all at once, is several times as fast as joining symbols. */
function lineIn(cells: readonly number[], symbols: keyof typeof ALPHABETS): string {
  const alphabet = ALPHABETS[symbols];
  const codes = cells.map((value) => (value ? alphabet.charCodeAt(value - 1) : 46));
  return String.fromCharCode(...codes);
}
