// How commands show a board.
import { Option } from 'commander';
import { type Board, type Box, isVariant, type Symbols } from '../../board/board.js';
import { SYMBOLS } from '../../board/symbols.js';
import { canonicalLine } from '../../text/format.js';
import { format, type Layout } from '../../variants/format.js';
import { type PuzzleJson, toPuzzleJson } from '../../variants/formats/json.js';
import { onTerminal } from './colors.js';

export interface LayoutFlags {
  format: Layout;
  outputSymbols?: Symbols;
}

export function formatOption(...more: string[]): Option {
  return new Option('--format <layout>', 'how to print a board')
    .choices(['line', 'grid', 'rows', ...more])
    .default(onTerminal ? 'grid' : 'line', 'grid on a terminal, otherwise line');
}

export function outputSymbolsOption(): Option {
  return new Option('--output-symbols <set>', "the symbols to print, if not the puzzle's own").choices(
    SYMBOLS,
  );
}

export function boardText(board: Board, flags: LayoutFlags): string {
  return format(board, flags.format, { symbols: flags.outputSymbols });
}

/** The JSON field `box`, which is left out when boxes are square. */
export function boxField({ box, regions }: Board): { box?: Box } {
  return box.rows === box.columns || regions !== undefined ? {} : { box };
}

/** The JSON fields `puzzle` and `box`. A variant's `puzzle` is its whole JSON, so that no rule is dropped. */
export function puzzleFields(board: Board): { puzzle: string | PuzzleJson; box?: Box } {
  if (isVariant(board) || board.warnings) return { puzzle: toPuzzleJson(board) };
  return { puzzle: canonicalLine(board), ...boxField(board) };
}

export function isOneLine({ format }: { format: string }): boolean {
  return format !== 'grid' && format !== 'rows';
}
