import { type Board, cellName, isVariant, type Position } from '../../board/board.js';
import { DancingGridError } from '../../core/errors.js';
import { checkSymbols, isBox } from '../options.js';
import { variantError } from '../read/errors.js';

function refuse(message: string): never {
  throw new DancingGridError('bad-puzzle', message);
}

/** Validates a classic board and returns it. A kernel must never see a value out of range. */
export function checkedBoard(board: Board): Board {
  if (board && isVariant(board)) throw variantError();
  if (!isBox(board?.box) || board.size !== board.box.rows * board.box.columns) {
    refuse('A board needs cells, a size from 4 to 25, and a box whose rows × columns is that size.');
  }
  checkSymbols(board.symbols);
  checkValues(board.cells, board.size, 'cells');
  return board;
}

/** Validates the givens and the entries. */
export function checkedPosition(position: Position): Position {
  if (isVariant(position as Partial<Board>)) throw variantError();
  checkValues(position.entries, checkedBoard(position.givens).size, 'entries');
  return position;
}

export function checkMarks({ givens: { size }, marks }: Position): void {
  if (marks === undefined) return;
  checkLength(marks, size, 'marks');
  for (const [cell, values] of marks.entries()) {
    if (!Array.isArray(values) || values.findIndex((value) => !value || !isValue(value, size)) >= 0) {
      refuse(`The marks of ${cellName(cell, size)} must be a list of values from 1 to ${size}.`);
    }
  }
}

function isValue(value: unknown, size: number): boolean {
  return typeof value === 'number' && (value & 31) === value && value <= size;
}

function checkLength(list: readonly unknown[], size: number, name: string): void {
  const found = Array.isArray(list) ? list.length : 'no array';
  if (found !== size * size)
    refuse(`A ${size}×${size} needs an array of ${size * size} ${name}; found ${found}.`);
}

function checkValues(values: readonly number[], size: number, name: string): void {
  checkLength(values, size, name);
  for (let cell = 0; cell < values.length; cell++) {
    if (!isValue(values[cell], size)) {
      refuse(`In ${name}, ${cellName(cell, size)} must be a whole number from 0 (blank) to ${size}.`);
    }
  }
}
