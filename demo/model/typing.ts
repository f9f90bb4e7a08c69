// What a key means, given the keys before it. Nothing here reads or changes the work.
import { symbolOf } from 'dancing-grid/position';
import { type Alphabet, valuesUpTo } from './symbols.js';

export type Pen = 'given' | 'entry' | 'note' | 'strike' | 'assume' | 'rule';

/** How soon a digit must follow another to be part of the same number. */
const SAME_NUMBER_MS = 1200;

/** Where typing has got to. Any other way of moving, or another pen, starts afresh with only `cell`. */
export interface Cursor {
  cell: number;
  /** The digits of a number that the next digit may extend, and when the last of them came. */
  number?: { digits: string; time: number };
  /** How the last key brought the cursor here from the cell before. */
  arrival?: 'advanced' | 'spaced';
  /** Givens have been typed up to and including the last cell. */
  isPastEnd?: boolean;
}

export interface Outcome {
  cursor: Cursor;
  /** Value 0 erases. */
  write?: { cell: number; value: number };
  /** The last key's write must be taken back first, because that key began a longer number. */
  takesBack?: boolean;
  notice?: string;
}

interface Keystroke {
  key: string;
  time: number;
  pen: Pen;
  board: Alphabet;
}

/** Undefined for a key that has nothing to do with typing. */
export function typeKey(cursor: Cursor, stroke: Keystroke): Outcome | undefined {
  const { key, board } = stroke;
  if (key === ' ') return { cursor: afterSpace(cursor, board) };
  if (key === 'Enter') return { cursor: afterEnter(cursor, board) };
  if (key === 'Backspace' && cursor.arrival === 'advanced' && !cursor.isPastEnd)
    return erase(cursor.cell - 1);
  if (key === 'Backspace' || key === 'Delete') return erase(cursor.cell);
  if (!/^[.\da-z]$/i.test(key)) return undefined;
  if (cursor.isPastEnd) return { cursor, notice: 'That was past the last cell, so it was not written.' };
  return extendNumber(cursor, stroke) ?? writeSymbol(cursor, stroke);
}

/** The value that one key stands for. Where values are written as numbers, A is still 10. */
export function valueOfKey(key: string, board: Alphabet): number | undefined {
  return valuesUpTo(board.size).find((value) => keyOf(value, board) === key.toUpperCase());
}

function keyOf(value: number, { symbols }: Alphabet): string {
  return symbolOf(value, { symbols: symbols === 'decimal' ? '1-G' : symbols });
}

function erase(cell: number): Outcome {
  return { cursor: { cell }, write: { cell, value: 0 } };
}

function advanced(cell: number, { size }: Alphabet): Cursor {
  return cell + 1 < size * size ? { cell: cell + 1, arrival: 'advanced' } : { cell, isPastEnd: true };
}

/** A space after a key that has advanced only separates two cells. */
function afterSpace(cursor: Cursor, { size }: Alphabet): Cursor {
  const { cell, arrival, isPastEnd } = cursor;
  if (arrival === 'advanced') return { cell, arrival: 'spaced' };
  return cell + 1 < size * size ? { cell: cell + 1, arrival: 'spaced' } : { cell, isPastEnd };
}

/** Typing that has just run on into a new row is already where Enter would lead. */
function afterEnter({ cell, arrival }: Cursor, { size }: Alphabet): Cursor {
  if (arrival && cell % size === 0) return { cell };
  return { cell: (cell - (cell % size) + size) % (size * size) };
}

function extendNumber({ cell, number }: Cursor, { key, time, pen, board }: Keystroke): Outcome | undefined {
  if (!number || !/\d/.test(key) || time - number.time >= SAME_NUMBER_MS) return undefined;
  const digits = number.digits + key;
  const value = Number(digits);
  const { size } = board;
  // A cell takes many notes, so there two digits are two values.
  if (pen === 'note' || pen === 'strike') {
    if (value > size) return undefined;
    const notice = `With this pen each key is one value. For ${value}, type ${keyOf(value, board)}.`;
    const write = key === '0' ? undefined : { cell, value: Number(key) };
    return { cursor: write ? { cell, number: { digits: key, time } } : { cell }, write, notice };
  }
  if (value <= size)
    return { cursor: { cell, number: { digits, time } }, write: { cell, value }, takesBack: true };
  return {
    cursor: { cell },
    takesBack: true,
    notice: `A ${size}×${size} has no ${digits}, so nothing was written.`,
  };
}

function writeSymbol(cursor: Cursor, { key, time, pen, board }: Keystroke): Outcome {
  const { size, symbols } = board;
  const value = valueOfKey(key, board) ?? (key === '.' || key === '0' ? 0 : undefined);
  if (value === undefined) return { cursor, notice: `This grid has no ${key.toUpperCase()}.` };
  const hasLongSymbols = symbols === 'decimal' && size > 9;
  if (pen === 'given' && !(hasLongSymbols && value)) {
    // In `12.`, the dot ends the number, and the blank is the next cell.
    const before = cursor.number ? advanced(cursor.cell, board) : cursor;
    if (before.isPastEnd) return { cursor: before };
    return { cursor: advanced(before.cell, board), write: { cell: before.cell, value } };
  }
  const { cell } = cursor;
  const mayGrow = size > 9 && value > 0 && key === String(value);
  return { cursor: mayGrow ? { cell, number: { digits: key, time } } : { cell }, write: { cell, value } };
}
