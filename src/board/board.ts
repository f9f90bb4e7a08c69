import type { Rule } from './rule.js';

export interface Box {
  rows: number;
  columns: number;
}

/** How values are written. `1-G` is 1 to 9 and then letters, `0-F` starts at zero, `A-P` has letters only. */
export type Symbols = '1-G' | '0-F' | 'A-P' | 'decimal';

/** Cells are in reading order. A value is 1 to `size`, and 0 is a blank. */
export interface Board {
  size: number;
  box: Box;
  cells: readonly number[];
  /** The symbols that the puzzle was written in. Its solution is written in the same ones. */
  symbols?: Symbols;
  /**
   * Replaces the boxes: each cell's region, from 0, or `null` for a Latin square. `box` then has no effect,
   * and at a prime size it is `{ rows: 1, columns: size }`.
   */
  regions?: readonly number[] | null;
  /** The extra rules of a variant. */
  rules?: readonly Rule[];
  /** What a link or a JSON puzzle says about itself. `ruleset` is the setter's prose, which no solver reads. */
  title?: string;
  author?: string;
  ruleset?: string;
  /** Parts of the input that may hold a rule and were not understood, such as a link's drawings. */
  warnings?: readonly string[];
}

/** A puzzle in progress. The player's `entries` (0 for none) are kept apart from the givens. */
export interface Position {
  givens: Board;
  entries: readonly number[];
  /** Pencil marks for each cell. An empty list means that the player has noted nothing there. */
  marks?: readonly (readonly number[])[];
}

/** A value in a cell: a possibility, a placement or an elimination. */
export interface Candidate {
  cell: number;
  value: number;
}

export const MIN_SIZE = 4;
export const MAX_SIZE = 25;

/** The squarest box that is no taller than wide; undefined for a size that is prime or out of range. */
export function defaultBox(size: number): Box | undefined {
  if (!Number.isInteger(size) || size < MIN_SIZE || size > MAX_SIZE) return undefined;
  for (let rows = Math.floor(Math.sqrt(size)); rows > 1; rows--) {
    if (size % rows === 0) return { rows, columns: size / rows };
  }
  return undefined;
}

export function emptyBoard(box: Box): Board {
  const size = box.rows * box.columns;
  return { size, box, cells: new Array<number>(size * size).fill(0) };
}

/** Whether the puzzle has regions or rules, so that classic code must not solve it. */
export function isVariant({ regions, rules }: Pick<Board, 'regions' | 'rules'>): boolean {
  return regions !== undefined || !!rules?.length;
}

/** A board with the same shape, symbols and rules. It keeps `cells` without copying them. */
export function withCells(board: Board, cells: readonly number[]): Board {
  if (board.rules || board.regions !== undefined) return { ...board, cells };
  const { size, box, symbols } = board;
  return symbols ? { size, box, cells, symbols } : { size, box, cells };
}

/** A copy of the board with one cell changed. */
export function withValue(board: Board, cell: number, value: number): Board {
  const cells = [...board.cells];
  cells[cell] = value;
  return withCells(board, cells);
}

/** A copy of the board with some cells emptied. */
export function withoutCells(board: Board, emptied: readonly number[]): Board {
  const cells = [...board.cells];
  for (const cell of emptied) cells[cell] = 0;
  return withCells(board, cells);
}

/** The givens and the entries together. */
export function filledBoard({ givens, entries }: Position): Board {
  const cells = givens.cells.map((given, cell) => given || entries[cell]);
  return withCells(givens, cells);
}

/** Cell 22 of a 9×9 is `r3c5`. */
export function cellName(cell: number, size: number): string {
  return `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;
}
