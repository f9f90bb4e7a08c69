import { type Board, defaultBox, filledBoard, type Position, withCells } from '../board/board.js';
import { badOption } from '../core/errors.js';
import { isList, readArray } from './formats/arrays.js';
import { checkedBoard, checkedPosition } from './formats/objects.js';
import { allowsPlain, plainBoard } from './formats/plain-line.js';
import { checkedOptions, type ParseOptions } from './options.js';
import { ByteDecoder } from './read/decode.js';
import { MAX_TEXT, readError } from './read/lines.js';
import { type Entry, PuzzleReader } from './read/reader.js';

export type { ParseOptions };

type Cell = number | string | null | undefined;

/** Text, the bytes of a file, rows of cells, a flat array, or a Board. */
export type Puzzle = string | Uint8Array | readonly Cell[] | readonly (readonly Cell[])[] | Board;

const CHUNK = 1 << 16;
const NO_OPTIONS: ParseOptions = {};

/** Reads one puzzle. A player's entries count as filled cells, and givens that clash are no error. */
export function parse(puzzle: Puzzle, options: ParseOptions = NO_OPTIONS): Board {
  const settled =
    options?.size === undefined && options?.box === undefined && options?.symbols === undefined
      ? NO_OPTIONS
      : checkedOptions(options);
  const plain = typeof puzzle === 'string' && allowsPlain(settled) && plainBoard(puzzle);
  if (plain) return plain;
  const text = textOf(puzzle);
  if (text !== undefined) return filledBoard(readOne(text, settled));
  if (isList(puzzle)) return readArray(puzzle, settled);
  if (typeof puzzle === 'object' && puzzle && 'cells' in puzzle)
    return withOptions(checkedBoard(puzzle), settled);
  throw readError(
    0,
    `a puzzle is text, bytes, an array or a Board, not ${puzzle === null ? null : typeof puzzle}`,
  );
}

/** Reads every puzzle of a text or a file, and throws at the first that is damaged. */
export function parseAll(text: string | Uint8Array, options: ParseOptions = {}): Board[] {
  if (typeof text !== 'string' && !isBytes(text)) throw badOption('text', 'a string or a Uint8Array', text);
  const boards: Board[] = [];
  readEach(text, options, (position) =>
    boards.push(position.entries.some(Boolean) ? filledBoard(position) : position.givens),
  );
  if (boards.length === 0 && (typeof text === 'string' ? text : new ByteDecoder().push(text)).trim())
    throw noPuzzle();
  return boards;
}

/** Like `parse`, but keeps the entries and pencil marks of files that have them apart from the givens. */
export function parsePosition(puzzle: Puzzle | Position, options: ParseOptions = {}): Position {
  if (typeof puzzle === 'object' && puzzle && 'givens' in puzzle) {
    return { ...checkedPosition(puzzle), givens: parse(puzzle.givens, options) };
  }
  const text = textOf(puzzle);
  const position = text === undefined ? undefined : readOne(text, options);
  const givens = position?.givens ?? parse(puzzle, options);
  return { ...position, givens, entries: givens.cells.map((_, cell) => position?.entries[cell] ?? 0) };
}

/** Not `instanceof`, which fails for the arrays of another frame. */
function isBytes(value: unknown): value is Uint8Array {
  return ArrayBuffer.isView(value) && (value as Uint8Array)[Symbol.toStringTag] === 'Uint8Array';
}

/** The puzzle as text, if it is a string, the bytes of a file, or an array with a string for each row. */
function textOf(puzzle: Puzzle): string | Uint8Array | undefined {
  if (typeof puzzle === 'string') return puzzle;
  // No text has only bytes as low as values are.
  if (isBytes(puzzle))
    return defaultBox(Math.sqrt(puzzle.length)) && puzzle.every((byte) => byte < 26) ? undefined : puzzle;
  const isRows =
    Array.isArray(puzzle) && puzzle.length < 81 && puzzle.every((row) => typeof row === 'string');
  return isRows && puzzle.some((row) => row.length > 3) ? puzzle.join('\n') : undefined;
}

function readOne(text: string | Uint8Array, options: ParseOptions): Position {
  if (text.length > MAX_TEXT)
    throw readError(0, 'the text is longer than the limit of 1 MiB for one puzzle', 'too-large');
  let only: Position | undefined;
  readEach(text, options, (position, line) => {
    if (only)
      throw readError(line, 'a second puzzle starts here, where one was expected; parseAll reads several');
    only = position;
  });
  if (!only) throw noPuzzle();
  return only;
}

/** Goes chunk by chunk, so that an error ends the work early. */
function readEach(
  text: string | Uint8Array,
  options: ParseOptions,
  take: (position: Position, line: number) => void,
): void {
  const reader = new PuzzleReader(options);
  const decoder = new ByteDecoder();
  const takeAll = (entries: Entry[]): void => {
    for (const entry of entries) {
      if ('error' in entry) throw entry.error;
      take(entry.position, entry.line);
    }
  };
  for (let start = 0; start < text.length; start += CHUNK) {
    const chunk = text.slice(start, start + CHUNK);
    takeAll(reader.push(typeof chunk === 'string' ? chunk : decoder.push(chunk)));
  }
  takeAll([...reader.push(decoder.end()), ...reader.end()]);
}

function noPuzzle(): Error {
  return readError(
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
