// How values and cells are written and typed.
import type { Board, Symbols } from 'dancing-grid';
import type { Candidate } from 'dancing-grid/assist';

type Shape = Pick<Board, 'size' | 'symbols'>;

export const SYMBOLS: readonly Symbols[] = ['decimal', '1-G', '0-F', 'A-P'];

/** Every alphabet is a run of the digits of base 36. This is the digit that stands for the value 1. */
const FIRST_DIGIT: Record<Symbols, number> = { decimal: 1, '1-G': 1, '0-F': 0, 'A-P': 10 };

export function symbolOf(value: number, { symbols = '1-G' }: Pick<Board, 'symbols'>): string {
  if (symbols === 'decimal') return String(value);
  return (value - 1 + FIRST_DIGIT[symbols]).toString(36).toUpperCase();
}

/** The value that one key stands for, if any. */
export function valueOfKey(key: string, { size, symbols = '1-G' }: Shape): number | undefined {
  const value = Number.parseInt(key, 36) - FIRST_DIGIT[symbols] + 1;
  return key.length === 1 && value >= 1 && value <= size ? value : undefined;
}

/** The value that two keys in a row stand for, as 1 and 6 do for 16. */
export function valueOfKeys(keys: string, { size, symbols = '1-G' }: Shape): number | undefined {
  const isNumber = FIRST_DIGIT[symbols] === 1 && /^[12]\d$/.test(keys);
  return isNumber && Number(keys) <= size ? Number(keys) : undefined;
}

export function valuesUpTo(size: number): number[] {
  return Array.from({ length: size }, (_, index) => index + 1);
}

export function cellName(cell: number, { size }: Shape): string {
  return `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;
}

/** `r3c5 = 7`. */
export function candidateName({ cell, value }: Candidate, board: Shape): string {
  return `${cellName(cell, board)} = ${symbolOf(value, board)}`;
}

/** `1 cell`, `2,000 cells`. */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
