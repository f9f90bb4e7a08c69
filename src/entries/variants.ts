import type { Board } from '../board/board.js';
import { warnOfUnknownOptions } from '../core/options.js';
import { runToEnd } from '../core/task.js';
import { type Solutions, solutionsOf } from '../engine/search.js';
import type { CountOptions, SolveOptions } from '../solve/calls.js';
import { COUNT_OPTIONS, SOLVE_OPTIONS } from '../solve/option-names.js';
import type { FormatOptions } from '../text/format.js';
import { FORMAT_OPTIONS, PARSE_OPTIONS } from '../text/option-names.js';
import { format as formatBoard, type Layout } from '../variants/format.js';
import { type ParseOptions, parseAll as parseMany, parse as parseOne } from '../variants/parse.js';
import type { BatchResult, ExactCount, Puzzle, SolveResult } from '../variants/public.js';
import {
  countVariantTask,
  solveAllVariantsTask,
  solveVariantTask,
  variantSolutionsListing,
} from '../variants/solve/calls.js';

export type { Board, Box, Symbols } from '../board/board.js';
export type { Clash } from '../board/clashes.js';
export { DancingGridError, type ErrorCode } from '../core/errors.js';
export type { SolveStatus } from '../solve/calls.js';
export { automaton, type CustomRuleOptions, pairTable, weightedSum } from '../variants/custom-rules.js';
export type * from '../variants/public.js';
export type { AutomatonSpec } from '../variants/rules/tables.js';
export type { CountOptions, FormatOptions, Layout, ParseOptions, Solutions, SolveOptions };

/** Solves a variant or a classic puzzle and, unless `first` is set, checks that the solution is the only one. */
export function solve(puzzle: Puzzle, options?: SolveOptions): SolveResult {
  warnOfUnknownOptions('solve', options, SOLVE_OPTIONS);
  return runToEnd(solveVariantTask(puzzle, options));
}

/** Solves a list of puzzles, or all those in a text. */
export function solveAll(puzzles: string | readonly Puzzle[], options?: SolveOptions): BatchResult[] {
  warnOfUnknownOptions('solveAll', options, SOLVE_OPTIONS);
  return runToEnd(solveAllVariantsTask(puzzles, options));
}

/** Counts solutions, up to a million unless given another `limit`. */
export function count(puzzle: Puzzle, options?: CountOptions): ExactCount {
  warnOfUnknownOptions('count', options, COUNT_OPTIONS);
  return runToEnd(countVariantTask(puzzle, options));
}

/** Finds each solution only when it is asked for. */
export function solutions(puzzle: Puzzle, options?: CountOptions): Solutions<Board> {
  warnOfUnknownOptions('solutions', options, COUNT_OPTIONS);
  return solutionsOf(variantSolutionsListing(puzzle, options));
}

/** Reads one puzzle, with its rules. */
export function parse(puzzle: Puzzle, options?: ParseOptions): Board {
  warnOfUnknownOptions('parse', options, PARSE_OPTIONS);
  return parseOne(puzzle, options);
}

/** Reads every puzzle of a text or a file, and throws at the first that is damaged. */
export function parseAll(text: string | Uint8Array, options?: ParseOptions): Board[] {
  warnOfUnknownOptions('parseAll', options, PARSE_OPTIONS);
  return parseMany(text, options);
}

/** Writes a board as text. A variant that still has blanks is written as JSON if the layout holds only cells. */
export function format(board: Board, layout?: Layout, options?: FormatOptions): string {
  warnOfUnknownOptions('format', options, FORMAT_OPTIONS);
  return formatBoard(board, layout, options);
}
