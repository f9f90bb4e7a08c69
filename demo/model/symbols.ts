// How values, cells and times are written.
import type { Board, Symbols } from 'dancing-grid';
import { type Candidate, cellName, symbolOf } from 'dancing-grid/position';

export type Alphabet = Pick<Board, 'size' | 'symbols'>;

export const SYMBOLS: readonly Symbols[] = ['decimal', '1-G', '0-F', 'A-P'];

export function valuesUpTo(size: number): number[] {
  return Array.from({ length: size }, (_, index) => index + 1);
}

/** `r3c5 = 7`. */
export function candidateName({ cell, value }: Candidate, board: Alphabet): string {
  return `${cellName(cell, board.size)} = ${symbolOf(value, board)}`;
}

/** `a, b and c`. */
export function listed(items: readonly string[], type: Intl.ListFormatType = 'conjunction'): string {
  return new Intl.ListFormat('en-GB', { type }).format(items);
}

export function rounded(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 2 });
}

export function durationText(ms: number): string {
  if (ms >= 1000) return `${rounded(ms / 1000)} s`;
  return ms < 1 ? `${rounded(ms * 1000)} µs` : `${rounded(ms)} ms`;
}

/** Each alphabet with its name: `1 to G`. */
export function symbolChoices(size: number): [Symbols, string][] {
  return SYMBOLS.map((symbols) => [symbols, `${symbolOf(1, { symbols })} to ${symbolOf(size, { symbols })}`]);
}
