// Turns any input, classic or variant, into a checked Board or Position.
import { type Board, filledBoard, type Position } from '../board/board.js';
import { badOption } from '../core/errors.js';
import { checkedOptions, type ParseOptions } from '../text/options.js';
import * as classic from '../text/parse.js';
import { checkedVariantBoard, isObject } from './checked-board.js';
import type { PuzzleJson } from './formats/json.js';
import { readLine } from './formats/lines.js';
import { readObject } from './formats/objects.js';

export type { ParseOptions };

export type Puzzle = classic.Puzzle | PuzzleJson;

export function parse(puzzle: Puzzle, options?: ParseOptions): Board {
  const variant = readVariant(puzzle, options);
  return variant ? filledBoard(variant) : classic.parse(puzzle as classic.Puzzle, options);
}

export function parseAll(text: string | Uint8Array, options?: ParseOptions): Board[] {
  return classic.parseAll(text, options);
}

export function parsePosition(puzzle: Puzzle | Position, options?: ParseOptions): Position {
  return readVariant(puzzle, options) ?? classic.parsePosition(puzzle as classic.Puzzle, options);
}

function readVariant(puzzle: Puzzle | Position, options?: ParseOptions): Position | undefined {
  const object = typeof puzzle === 'string' && /^\s*\{.*"rules"/s.test(puzzle) ? JSON.parse(puzzle) : puzzle;
  const position =
    typeof object === 'string'
      ? readLine(object.trim())
      : isObject(object) && !ArrayBuffer.isView(object)
        ? readObject(object)
        : undefined;
  return position && options ? { ...position, givens: withOptions(position.givens, options) } : position;
}

function withOptions(board: Board, options: ParseOptions): Board {
  const { box = board.box, symbols = board.symbols } = checkedOptions({ ...options, size: undefined });
  if (options.size !== undefined && options.size !== board.size) {
    throw badOption('size', `${board.size} for this puzzle`, options.size);
  }
  return box === board.box && symbols === board.symbols
    ? board
    : checkedVariantBoard({ ...board, box, symbols });
}
