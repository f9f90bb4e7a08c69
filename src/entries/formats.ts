import { type Board, filledBoard, type Position } from '../board/board.js';
import { warnOfUnknownOptions } from '../core/options.js';
import { READ_OPTIONS } from '../text/option-names.js';
import type { ReadOptions } from '../text/options.js';
import { boardOf, type Puzzle, readPositions, readPuzzle, toPosition } from '../text/parse.js';
import { readerOfAll, recordsOf, type TextRecord } from '../text/records.js';

export type { Board, Box, Position, Symbols } from '../board/board.js';
export { DancingGridError, type ErrorCode } from '../core/errors.js';
export type { InputFormat } from '../text/options.js';
export type { RecordLines } from '../text/records.js';
export type { Puzzle, ReadOptions, TextRecord };

/** Every record of a text or a file, in order. Each line that is not blank belongs to one. */
export function readRecords(text: string | Uint8Array, options: ReadOptions = {}): TextRecord[] {
  warnOfUnknownOptions('readRecords', options, READ_OPTIONS);
  return recordsOf(text, options);
}

/** Reads one puzzle, in any format. A player's entries count as filled cells. */
export function parse(puzzle: Puzzle, options: ReadOptions = {}): Board {
  warnOfUnknownOptions('parse', options, READ_OPTIONS);
  const read = readPuzzle(puzzle, options, readerOfAll());
  return 'givens' in read ? filledBoard(read) : read;
}

/** Reads every puzzle, in any format, and throws at the first that is damaged. */
export function parseAll(text: string | Uint8Array, options: ReadOptions = {}): Board[] {
  warnOfUnknownOptions('parseAll', options, READ_OPTIONS);
  return readPositions(text, options, readerOfAll()).map(boardOf);
}

/** Like `parse`, but keeps a player's entries and pencil marks apart from the givens. */
export function parsePosition(puzzle: Puzzle, options: ReadOptions = {}): Position {
  warnOfUnknownOptions('parsePosition', options, READ_OPTIONS);
  return toPosition(readPuzzle(puzzle, options, readerOfAll()));
}
