// The reader and the writer as users call them. The package's own code imports the inner ones, which do not warn.
import type { Board } from '../board/board.js';
import { warnOfUnknownOptions } from '../core/options.js';
import { type FormatOptions, format as formatBoard, type Layout } from './format.js';
import { FORMAT_OPTIONS, PARSE_OPTIONS } from './option-names.js';
import { type ParseOptions, type Puzzle, parseAll as parseMany, parse as parseOne } from './parse.js';

export { toRows } from './format.js';
export type { FormatOptions, Layout, ParseOptions, Puzzle };

/** Reads one puzzle. A player's entries count as filled cells, and givens that clash are no error. */
export function parse(puzzle: Puzzle, options?: ParseOptions): Board {
  warnOfUnknownOptions('parse', options, PARSE_OPTIONS);
  return parseOne(puzzle, options);
}

/** Reads every puzzle of a text or a file, and throws at the first that is damaged. */
export function parseAll(text: string | Uint8Array, options?: ParseOptions): Board[] {
  warnOfUnknownOptions('parseAll', options, PARSE_OPTIONS);
  return parseMany(text, options);
}

/** Writes a board, or anything else that `parse` reads, as text, with no final newline. `grid` is the default. */
export function format(board: Puzzle, layout?: Layout, options?: FormatOptions): string {
  warnOfUnknownOptions('format', options, FORMAT_OPTIONS);
  return formatBoard(board, layout, options);
}
