// The calls that read puzzles. `readPuzzle` and `readPositions` also serve the entries that read more formats.
import { type Board, defaultBox, filledBoard, type Position, withCells } from '../board/board.js';
import { badOption } from '../core/errors.js';
import { isList, readArray } from './formats/arrays.js';
import { readCommon } from './formats/common.js';
import { checkedBoard, checkedPosition, checkMarks } from './formats/objects.js';
import { allowsPlain, plainBoard } from './formats/plain-line.js';
import { checkedOptions, type ParseOptions } from './options.js';
import { decode, isBytes } from './read/decode.js';
import { readError } from './read/errors.js';
import type { Entry } from './read/format.js';
import { MAX_TEXT } from './read/lines.js';

export type { ParseOptions };

type Cell = number | string | null | undefined;

/** Text, the bytes of a file, rows of cells, a flat array, a Board or a Position. */
export type Puzzle = string | Uint8Array | readonly Cell[] | readonly (readonly Cell[])[] | Board | Position;

const NO_OPTIONS: ParseOptions = {};

/** Reads one puzzle. A player's entries count as filled cells, and givens that clash are no error. */
export function parse(puzzle: Puzzle, options: ParseOptions = NO_OPTIONS): Board {
  const read = readPuzzle(puzzle, options);
  return 'givens' in read ? filledBoard(read) : read;
}

/** Reads every puzzle of a text or a file, and throws at the first that is damaged. */
export function parseAll(text: string | Uint8Array, options: ParseOptions = NO_OPTIONS): Board[] {
  return readPositions(text, options).map(boardOf);
}

/** Like `parse`, but keeps the entries and pencil marks of files that have them apart from the givens. */
export function parsePosition(puzzle: Puzzle, options: ParseOptions = NO_OPTIONS): Position {
  return toPosition(readPuzzle(puzzle, options));
}

export function boardOf(position: Position): Board {
  return position.entries.some(Boolean) ? filledBoard(position) : position.givens;
}

/** The result has its own list of entries, which the caller may change. */
export function toPosition(read: Board | Position): Position {
  if (!('givens' in read)) return { givens: read, entries: read.cells.map(() => 0) };
  checkMarks(read);
  return { ...read, entries: [...read.entries] };
}

/** Finds the puzzles of a text. */
export type TextReader = (text: string, options: ParseOptions) => Entry[];

/** Returns a Board if the input cannot hold entries or marks, since that is cheaper to make. */
export function readPuzzle(
  puzzle: Puzzle,
  options: ParseOptions,
  read: TextReader = readCommon,
): Board | Position {
  const checked =
    options?.size === undefined && options?.box === undefined && options?.symbols === undefined
      ? NO_OPTIONS
      : checkedOptions(options);
  const plain = typeof puzzle === 'string' && allowsPlain(checked) && plainBoard(puzzle);
  if (plain) return plain;
  const text = textOf(puzzle);
  if (text !== undefined) {
    if (text.length > MAX_TEXT) throw readError(0, 'the text is longer than the limit of 1 MiB', 'too-large');
    return onlyPuzzle(read(decode(text), { ...options, ...checked })) ?? noPuzzle();
  }
  if (isList(puzzle)) return readArray(puzzle, checked);
  if (typeof puzzle === 'object' && puzzle) {
    if ('cells' in puzzle) return withOptions(checkedBoard(puzzle), checked);
    if ('givens' in puzzle)
      return { ...checkedPosition(puzzle), givens: withOptions(puzzle.givens, checked) };
  }
  throw readError(
    0,
    `a puzzle is text, bytes, an array or a Board, not ${puzzle === null ? null : typeof puzzle}`,
  );
}

export function readPositions(
  text: string | Uint8Array,
  options: ParseOptions,
  read: TextReader = readCommon,
): Position[] {
  if (typeof text !== 'string' && !isBytes(text)) throw badOption('text', 'a string or a Uint8Array', text);
  const decoded = decode(text);
  const positions = read(decoded, { ...options, ...checkedOptions(options) }).map(positionOf);
  return positions.length === 0 && decoded.trim() ? noPuzzle() : positions;
}

export function onlyPuzzle(entries: Entry[]): Position | undefined {
  const [first, second] = entries.slice(0, 2).map(positionOf);
  if (!second) return first;
  throw readError(
    entries[1].line,
    'a second puzzle starts here, where one was expected; parseAll reads several',
  );
}

function positionOf({ position, error }: Entry): Position {
  if (!position) throw error;
  return position;
}

/** The puzzle as text, if it is a string, the bytes of a file, or an array with a string for each row. */
function textOf(puzzle: Puzzle): string | Uint8Array | undefined {
  if (typeof puzzle === 'string') return puzzle;
  // Bytes that are all below 26 are values: no text is made of control characters only.
  if (isBytes(puzzle))
    return defaultBox(Math.sqrt(puzzle.length)) && puzzle.every((byte) => byte < 26) ? undefined : puzzle;
  const isRows =
    Array.isArray(puzzle) && puzzle.length < 81 && puzzle.every((row) => typeof row === 'string');
  return isRows && puzzle.some((row) => row.length > 3) ? puzzle.join('\n') : undefined;
}

function noPuzzle(): never {
  throw readError(
    0,
    'found no puzzle. Expected a line of cells (81 for a 9×9), rows of cells or an array, with . or 0 for a blank',
  );
}

function withOptions(board: Board, { size, box = board.box, symbols = board.symbols }: ParseOptions): Board {
  if (size && size !== board.size) throw badOption('size', `${board.size} for this board`, size);
  return box === board.box && symbols === board.symbols
    ? board
    : withCells({ ...board, box, symbols }, board.cells);
}
