import type { Task } from '../../core/task.js';
import type { SolveOptions } from '../../solve/calls.js';
import { format } from '../../variants/format.js';
import { parse, parseAll } from '../../variants/parse.js';
import type { BatchResult, Puzzle } from '../../variants/public.js';
import {
  countVariantTask,
  solveAllVariantsTask,
  solveVariantTask,
  variantSolutionsListing,
} from '../../variants/solve/calls.js';
import { type Packed, packResults } from '../packed-results.js';

/** The calls of `dancing-grid/worker/variants`. */
export const calls = {
  parse,
  parseAll,
  format,
  solve: solveVariantTask,
  *solveAll(puzzles: string | readonly Puzzle[], options?: SolveOptions): Task<Packed | BatchResult[]> {
    const results = yield* solveAllVariantsTask(puzzles, options);
    return results.some((result) => result.warnings) ? results : packResults(results);
  },
  count: countVariantTask,
  solutions: variantSolutionsListing,
};
