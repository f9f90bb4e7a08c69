// The last step of every reader: from written cells to values, settling which symbols they are in.
import {
  type Board,
  type Box,
  cellName,
  defaultBox,
  type Position,
  type Symbols,
} from '../../board/board.js';
import { ALPHABETS, symbolOf } from '../../board/symbols.js';
import type { ParseOptions } from '../options.js';
import { ambiguous, readError } from './errors.js';

export interface Cells {
  /** Counted from 1; 0 for cells that come from an array and not from text. */
  line: number;
  /** The line that holds the cells; empty for a list. */
  text: string;
  cells: string[];
}

/** How programming languages write a missing value. */
export const BLANK_WORD = /^(?:null|none|nil|na|undefined|(?:\w+\.)?nan)$/i;
const BLANK = /^(?:[.*_?-]*|-1)$/;

/** Shared by every position that has no entries, which is nearly all of them. */
const noEntries: (readonly number[])[] = [];

export function withoutEntries(givens: Board): Position {
  noEntries[givens.size] ??= Object.freeze(givens.cells.map(() => 0));
  return { givens, entries: noEntries[givens.size] };
}

/** Reads a whole puzzle written as one list of cells. */
export function readFlat(flat: Cells, options: ParseOptions): Position {
  const { length } = flat.cells;
  const size = options.size ?? Math.sqrt(length);
  if (length === size * size && defaultBox(size)) return readCells([flat], size, options, flat.text !== '');
  const nearest = options.size ?? [4, 6, 9, 12, 16].find((size) => length < size * size * 1.45) ?? 25;
  throw readError(flat.line, `found ${length} cells, but a ${nearest}×${nearest} has ${nearest * nearest}`);
}

/** Reads `size × size` cells, given in equal parts. Pencil marks are allowed only if `marked`. */
export function readCells(parts: Cells[], size: number, options: ParseOptions, marked = false): Position {
  const written = parts.flatMap((part) => part.cells);
  const tokens = written.map(bare);
  const symbols = options.symbols ?? detectSymbols(tokens, size, parts[0].line);
  const decimal = symbols === 'decimal' && size > 9;
  const alphabet = ALPHABETS[symbols === 'decimal' ? '1-G' : symbols].slice(0, size);
  const isBlank = (token: string): boolean =>
    BLANK.test(token) || (/^(?:0+|X)$/.test(token) && !alphabet.includes(token));
  // A grid of pencil marks has no blanks. Elsewhere, `12` is a slip of the finger.
  const hasMarks = marked && !tokens.some(isBlank);

  const values = tokens.map((token, cell) => {
    if (isBlank(token)) return [];
    const text = token.replace(/^U(?=.)/, '');
    const list = decimal
      ? [/^\d+$/.test(text) ? Number(text) : 0]
      : [...text].map((symbol) => alphabet.indexOf(symbol) + 1);
    const sound = list.every((value, index) => value > 0 && value <= size && list.indexOf(value) === index);
    if (sound && (hasMarks || list.length === 1)) return list;
    const part = parts[Math.floor(cell / parts[0].cells.length)];
    const range = `${symbolOf(1, { symbols })} to ${symbolOf(size, { symbols })}`;
    const shown = JSON.stringify(written[cell].slice(0, 20));
    const reason = `found ${shown} in ${cellName(cell, size)}, but a ${size}×${size} takes ${range} or a blank`;
    throw readError(part.line, reason, 'bad-puzzle', part.text.indexOf(written[cell]) + 1);
  });

  const filled = (entered: boolean): number[] =>
    values.map((list, cell) => (list.length === 1 && /^U./.test(tokens[cell]) === entered ? list[0] : 0));
  const givens: Board = { size, box: options.box ?? (defaultBox(size) as Box), cells: filled(false) };
  if (decimal || alphabet[0] !== '1') givens.symbols = symbols;
  const position: Position = { givens, entries: filled(true) };
  if (values.some((list) => list.length > 1)) {
    position.marks = values.map((list) => (list.length > 1 ? list.sort((a, b) => a - b) : []));
  }
  return position;
}

/** A cell in upper case, without the `.0` of a float or the `*` and `#` that forums mark cells with. */
function bare(cell: string): string {
  return (
    cell[1] ? cell.replace(BLANK_WORD, '').replace(/^[*#]+(?=\w)|(?<=\w)[*#]+$|(?<=\d)\.0?$/g, '') : cell
  ).toUpperCase();
}

function detectSymbols(tokens: string[], size: number, line: number): Symbols {
  const values = tokens.filter((token) => !BLANK.test(token) && token !== 'X');
  const count = (pattern: RegExp): number => values.filter((token) => pattern.test(token)).length;
  const letters = count(/^[A-Y]+$/);
  const zeros = count(/^0+$/);
  const undecided = (one: string, other: string): never => {
    throw ambiguous(line, one, other, 'symbols');
  };

  // Majorities decide, so that one wrong symbol is reported as such.
  if (letters > 9 * count(/[1-9]/)) {
    const beyond = values.some((token) => token > ALPHABETS['1-G'][size - 1]);
    return beyond || size !== 16 ? 'A-P' : undecided('A-P', '1-G');
  }
  if (size < 10) return '1-G';
  const hasBlanks = values.length < tokens.length;
  if (count(/^\d\d$/) > letters) {
    if (zeros && hasBlanks && !values.includes(`${size}`))
      undecided('0-F written in numbers', 'decimal with 0 for a blank');
    return 'decimal';
  }
  const hasLast = values.some((token) => token.includes(ALPHABETS['1-G'][size - 1]));
  if (hasLast)
    return zeros && hasBlanks ? undecided('0-F with a wrong symbol', '1-G with 0 for a blank') : '1-G';
  if (count(/0/)) return hasBlanks || zeros <= size ? '0-F' : '1-G';
  return size === 16 && letters ? undecided('0-F', '1-G') : '1-G';
}
