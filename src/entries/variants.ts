import type { Board } from '../board/board.js';
import { warnOfUnknownOptions } from '../core/options.js';
import { runToEnd } from '../core/task.js';
import { type Solutions, solutionsOf } from '../engine/search.js';
import type { CountOptions, SolveOptions } from '../solve/calls.js';
import { COUNT_OPTIONS, SOLVE_OPTIONS } from '../solve/option-names.js';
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
export type { FormatOptions } from '../text/format.js';
export { automaton, type CustomRuleOptions, pairTable, weightedSum } from '../variants/custom-rules.js';
export { format, type Layout } from '../variants/format.js';
export { type ParseOptions, parse, parseAll } from '../variants/parse.js';
export type * from '../variants/public.js';
export type { AutomatonSpec } from '../variants/rules/tables.js';
export type { CountOptions, Solutions, SolveOptions };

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
