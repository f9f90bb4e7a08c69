import { type Board, filledBoard, type Position } from '../board/board.js';
import { ByteDecoder } from './decode.js';
import { checkedBoard, checkedPosition } from './objects.js';
import { checkedOptions, type ParseOptions } from './options.js';
import { boardOfSymbols, PuzzleReader } from './reader.js';

export type { ParseOptions };

type Cell = number | string | null | undefined;

/** Text, the bytes of a file, rows of cells, a flat array, or a Board. */
export type Puzzle = string | Uint8Array | readonly Cell[] | readonly (readonly Cell[])[] | Board;

export function parse(puzzle: Puzzle, options: ParseOptions = {}): Board {
  if (Array.isArray(puzzle)) {
    const symbols = puzzle.flat().map((cell) => (cell > 0 ? Number(cell).toString(36) : '.'));
    return parse(symbols.join(''), options);
  }
  if (puzzle instanceof Uint8Array) return parse(new ByteDecoder().push(puzzle), options);
  if (typeof puzzle !== 'string') return checkedBoard(puzzle as Board);
  return boardOfSymbols(puzzle, checkedOptions(options));
}

export function parseAll(text: string | Uint8Array, options: ParseOptions = {}): Board[] {
  const reader = new PuzzleReader(options);
  const entries = reader.push(typeof text === 'string' ? text : new ByteDecoder().push(text));
  return [...entries, ...reader.end()].map((entry) => {
    if ('error' in entry) throw entry.error;
    return filledBoard(entry.position);
  });
}

export function parsePosition(puzzle: Puzzle | Position, options: ParseOptions = {}): Position {
  if (typeof puzzle === 'object' && puzzle && 'givens' in puzzle) return checkedPosition(puzzle);
  const givens = parse(puzzle, options);
  return { givens, entries: givens.cells.map(() => 0) };
}
