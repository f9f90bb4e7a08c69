import { type Board, type Box, defaultBox, type Position, type Symbols } from '../board/board.js';
import { DancingGridError } from '../board/error.js';

type Cell = number | string | null | undefined;

/** Text, the bytes of a file, rows of cells, a flat array, or a Board. */
export type Puzzle = string | Uint8Array | readonly Cell[] | readonly (readonly Cell[])[] | Board;

export interface ParseOptions {
  size?: number;
  box?: Box;
  symbols?: Symbols;
}

export function parse(puzzle: Puzzle, options: ParseOptions = {}): Board {
  if (typeof puzzle !== 'string') return puzzle as Board;
  const cells = [...puzzle.replace(/\s/g, '')].map((symbol) => Number.parseInt(symbol, 36) || 0);
  const size = Math.sqrt(cells.length);
  const box = options.box ?? defaultBox(size);
  if (!box) throw new DancingGridError('bad-puzzle', `Found ${cells.length} cells.`);
  return { size, box, cells };
}

export function parseAll(text: string | Uint8Array, options: ParseOptions = {}): Board[] {
  return String(text)
    .split('\n')
    .filter(Boolean)
    .map((line) => parse(line, options));
}

export function parsePosition(puzzle: Puzzle | Position, options: ParseOptions = {}): Position {
  if (typeof puzzle === 'object' && 'givens' in puzzle) return puzzle;
  const givens = parse(puzzle, options);
  return { givens, entries: givens.cells.map(() => 0) };
}
