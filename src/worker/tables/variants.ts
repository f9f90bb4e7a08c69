import type { Board } from '../../board/board.js';
import type { Task } from '../../core/task.js';
import type { Listing } from '../../engine/search.js';
import type { CountOptions, SolveOptions } from '../../solve/calls.js';
import type { Method } from '../../solve/count/count.js';
import type { Engines } from '../../solve/engines/registry.js';
import { fastEngines } from '../../solve/engines/webassembly.js';
import { format } from '../../variants/format.js';
import { parse, parseAll } from '../../variants/parse.js';
import type { BatchResult, Puzzle, SolveResult } from '../../variants/public.js';
import {
  countVariantTask,
  solveAllVariantsTask,
  solveVariantTask,
  variantSolutionsListing,
} from '../../variants/solve/calls.js';

/** The solving calls, with the given engines and way of counting for classic puzzles. */
export function variantCalls(classic: Engines, countMethod?: Method) {
  return {
    parse,
    parseAll,
    format,
    solve: (puzzle: Puzzle, options?: SolveOptions): Task<SolveResult> =>
      solveVariantTask(puzzle, options, classic),
    solveAll: (puzzles: string | readonly Puzzle[], options?: SolveOptions): Task<BatchResult[]> =>
      solveAllVariantsTask(puzzles, options, classic),
    count: (puzzle: Puzzle, options?: CountOptions): ReturnType<typeof countVariantTask> =>
      countVariantTask(puzzle, options, classic, countMethod),
    solutions: (puzzle: Puzzle, options?: CountOptions): Listing<Board> =>
      variantSolutionsListing(puzzle, options, classic),
  };
}

/** The calls of `dancing-grid/worker/variants`. */
export const calls = /* @__PURE__ */ variantCalls(fastEngines);
