import { type Board, type Candidate, cellName, type Symbols } from './board.js';

/** Each alphabet starts with the symbol of value 1, and has enough symbols for a 25×25. */
export const ALPHABETS = {
  '1-G': '123456789ABCDEFGHIJKLMNOP',
  '0-F': '0123456789ABCDEFGHIJKLMNO',
  'A-P': 'ABCDEFGHIJKLMNOPQRSTUVWXY',
};

export const SYMBOLS: readonly Symbols[] = ['1-G', '0-F', 'A-P', 'decimal'];

/** How the board writes a value. */
export function symbolOf(value: number, { symbols = '1-G' }: Pick<Board, 'symbols'>): string {
  return symbols === 'decimal' ? String(value) : ALPHABETS[symbols][value - 1];
}

/** `r3c5=7`. */
export function placementText({ cell, value }: Candidate, board: Board): string {
  return `${cellName(cell, board.size)}=${symbolOf(value, board)}`;
}
