import type { Board, Symbols } from '../board/board.js';

export type Layout = 'line' | 'rows' | 'grid';

export interface FormatOptions {
  symbols?: Symbols;
}

/** How the board writes a value. */
export function symbolOf(value: number, _board: Pick<Board, 'size' | 'symbols'>): string {
  return value.toString(36).toUpperCase();
}

/** `.` for a blank, then `1-9A-P`, whatever symbols the board came in. */
export function canonicalLine(board: Board): string {
  return board.cells.map((value) => (value ? symbolOf(value, board) : '.')).join('');
}

export function format(board: Board, _layout: Layout = 'grid', _options: FormatOptions = {}): string {
  return canonicalLine(board);
}

export function toRows({ size, cells }: Board): number[][] {
  return Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size));
}
