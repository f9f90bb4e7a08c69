// Turns any input, classic or variant, into a checked Board or Position.
import { type Board, defaultBox, filledBoard, MAX_SIZE, MIN_SIZE, type Position } from '../board/board.js';
import { badOption, checkOptions } from '../core/errors.js';
import { checkOneOf } from '../core/validate.js';
import { checkedOptions, type ParseOptions } from '../text/options.js';
import { type Puzzle as ClassicPuzzle, readPositions, readPuzzle, toPosition } from '../text/parse.js';
import { checkedVariantBoard, isObject } from './checked-board.js';
import { cluesOf } from './clues.js';
import type { PuzzleJson } from './formats/json.js';
import { readObject } from './formats/objects.js';
import { withMarksAsGivens } from './formats/text/pencil-marks.js';
import { readText } from './formats/text-reader.js';
import { isWhole } from './rules/fields.js';

export type { ParseOptions };

export type Puzzle = ClassicPuzzle | PuzzleJson;

const NO_OPTIONS: ParseOptions = {};

/** Reads one puzzle, in any format of variants or of the classic entries. */
export function parse(puzzle: Puzzle, options: ParseOptions = NO_OPTIONS): Board {
  return boardFrom(puzzle, read(puzzle, options));
}

/** Reads every puzzle of a text or a file, and throws at the first that is damaged. */
export function parseAll(text: string | Uint8Array, options: ParseOptions = NO_OPTIONS): Board[] {
  return readAll(text, options).map(cluesOf);
}

/** Like `parseAll`, but keeps a player's entries and pencil marks apart from the givens. */
export function parsePositions(text: string | Uint8Array, options: ParseOptions = NO_OPTIONS): Position[] {
  return readAll(text, options).map(toPosition);
}

/** Like `parse`, but keeps a player's entries and pencil marks apart from the givens. */
export function parsePosition(puzzle: Puzzle, options: ParseOptions = NO_OPTIONS): Position {
  return toPosition(read(puzzle, options));
}

/** Whether `parse` leaves out pencil marks that might have been meant as clues. */
export function dropsMarks(puzzle: Puzzle, options: ParseOptions): boolean {
  return !!(read(puzzle, options) as Position).marks?.some((values) => values.length > 0);
}

/** The entries of a Position that a caller passes are filled cells, as in the classic entries. */
function boardFrom(puzzle: Puzzle, result: Board | Position): Board {
  if (!('givens' in result)) return result;
  return isObject(puzzle) && isObject(puzzle.givens) ? filledBoard(result) : cluesOf(result);
}

function readAll(text: string | Uint8Array, options: ParseOptions): Position[] {
  checkOptions(options);
  return readPositions(text, forReader(options), readText).map((position) => withOptions(position, options));
}

function read(puzzle: Puzzle, options: ParseOptions): Board | Position {
  const given = options ?? NO_OPTIONS;
  const result =
    (isObject(puzzle) && !ArrayBuffer.isView(puzzle) && readObject(puzzle)) ||
    readPuzzle(puzzle as ClassicPuzzle, forReader(given), readText);
  return 'givens' in result ? withOptions(result, given) : result;
}

/** The classic formats know neither `marks` nor prime sizes. */
function forReader(options: ParseOptions): ParseOptions {
  const { marks, size } = options;
  if (marks !== undefined) checkOneOf('marks', marks, ['givens']);
  const isPrime = isWhole(size, MIN_SIZE, MAX_SIZE) && !defaultBox(size);
  return marks || isPrime ? { ...options, marks: undefined, size: isPrime ? undefined : size } : options;
}

/** The formats of variants say their own size and box, so the options are applied afterwards. */
function withOptions(position: Position, options: ParseOptions): Position {
  if (options === NO_OPTIONS) return position;
  const { givens } = position;
  if (options.size !== undefined && options.size !== givens.size) {
    throw badOption('size', `${givens.size} for this puzzle`, options.size);
  }
  const { box = givens.box, symbols = givens.symbols } = checkedOptions(forReader(options));
  const isChanged = givens.rules && (box !== givens.box || symbols !== givens.symbols);
  const changed = isChanged
    ? { ...position, givens: checkedVariantBoard({ ...givens, box, symbols }) }
    : position;
  return options.marks ? withMarksAsGivens(changed) : changed;
}
