import type { Board } from '../board/board.js';
import { warnOfUnknownOptions } from '../core/options.js';
import { runToEnd } from '../core/task.js';
import { javaScriptLinks } from '../engine/cover/links-javascript.js';
import { type ExactCount, type Solutions, solutionsOf } from '../engine/search.js';
import { type BatchResult, solveAllTask } from '../solve/batch.js';
import {
  type CountOptions,
  type SolveOptions,
  type SolveResult,
  solutionsListing,
  solveTask,
} from '../solve/calls.js';
import { countTask } from '../solve/count/count.js';
import { countBySymmetry } from '../solve/count/symmetry.js';
import { type Effort, type EffortOptions, effortTask } from '../solve/effort.js';
import { pureEngines as engines } from '../solve/engines/pure.js';
import { COUNT_OPTIONS, EFFORT_OPTIONS, SOLVE_OPTIONS } from '../solve/option-names.js';
import type { Puzzle } from '../text/parse.js';

export type { ProfileLevel } from '../cover/knuth/statistics.js';
export * from '../solve/public.js';
export type { Effort, EffortOptions };

/** Solves a puzzle and, unless `first` is set, checks that the solution is the only one. */
export function solve(puzzle: Puzzle, options?: SolveOptions): SolveResult {
  warnOfUnknownOptions('solve', options, SOLVE_OPTIONS);
  return runToEnd(solveTask(engines, puzzle, options));
}

/** Solves a list of puzzles, or all those in a text. */
export function solveAll(puzzles: string | readonly Puzzle[], options?: SolveOptions): BatchResult[] {
  warnOfUnknownOptions('solveAll', options, SOLVE_OPTIONS);
  return runToEnd(solveAllTask(engines, puzzles, options));
}

/** Counts solutions, up to a million unless given another `limit`. */
export function count(puzzle: Puzzle, options?: CountOptions): ExactCount {
  warnOfUnknownOptions('count', options, COUNT_OPTIONS);
  return runToEnd(countTask(engines, puzzle, options, countBySymmetry));
}

/** Finds each solution only when it is asked for. */
export function solutions(puzzle: Puzzle, options?: CountOptions): Solutions<Board> {
  warnOfUnknownOptions('solutions', options, COUNT_OPTIONS);
  return solutionsOf(solutionsListing(engines, puzzle, options));
}

/** Knuth's count of updates, with the nodes and profile of a full Dancing Links search in his order. */
export function effort(puzzle: Puzzle, options?: EffortOptions): Effort {
  warnOfUnknownOptions('effort', options, EFFORT_OPTIONS);
  return runToEnd(effortTask(javaScriptLinks, puzzle, options));
}
