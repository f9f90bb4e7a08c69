// How values and cells are written and typed.
import type { Board, Symbols } from 'dancing-grid';
import { type Candidate, cellName, symbolOf } from 'dancing-grid/position';

type Shape = Pick<Board, 'size' | 'symbols'>;

export const SYMBOLS: readonly Symbols[] = ['decimal', '1-G', '0-F', 'A-P'];

/** The value that one key stands for, if any. Where values are written as numbers, A is still 10. */
export function valueOfKey(key: string, { size, symbols }: Shape): number | undefined {
  const alphabet = { size, symbols: symbols === 'decimal' ? '1-G' : symbols } as const;
  return valuesUpTo(size).find((value) => symbolOf(value, alphabet) === key.toUpperCase());
}

/** The value that two keys in a row stand for, as 1 and 6 do for 16. */
export function valueOfKeys(keys: string, board: Shape): number | undefined {
  const isNumber = symbolOf(1, board) === '1' && /^[12]\d$/.test(keys);
  return isNumber && Number(keys) <= board.size ? Number(keys) : undefined;
}

export function valuesUpTo(size: number): number[] {
  return Array.from({ length: size }, (_, index) => index + 1);
}

/** `r3c5 = 7`. */
export function candidateName({ cell, value }: Candidate, board: Shape): string {
  return `${cellName(cell, board.size)} = ${symbolOf(value, board)}`;
}
