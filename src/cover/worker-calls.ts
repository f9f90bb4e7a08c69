import type { Task } from '../core/task.js';
import type { ExactCount, Listing } from '../engine/search.js';
import {
  type CountOptions,
  countTask,
  type SampleOptions,
  type SolveOptions,
  type SolveResult,
  sampleTask,
  solutionsListing,
  solveTask,
} from './calls.js';
import { readDlx } from './formats/dlx.js';
import { type CheapestListing, type CheapestOptions, cheapestListing } from './optimizing/cheapest.js';
import { fromMatrix, fromNames } from './problem/builders.js';
import type { Problem, Solution } from './problem/problem.js';
import { type Estimate, type EstimateOptions, estimateTask } from './search/estimate.js';
import { webAssemblyCover as engines } from './search/webassembly-engines.js';

export const coverCalls = {
  fromDlx: readDlx,
  fromMatrix,
  fromNames,
  solveCover: (problem: Problem, options?: SolveOptions): Task<SolveResult> =>
    solveTask(engines, problem, options),
  countCover: (problem: Problem, options?: CountOptions): Task<ExactCount> =>
    countTask(engines, problem, options),
  coverSolutions: (problem: Problem, options?: CountOptions): Listing<Solution> =>
    solutionsListing(engines, problem, options),
  sampleCover: (problem: Problem, options?: SampleOptions): Task<SolveResult> =>
    sampleTask(engines, problem, options),
  cheapestCover: (problem: Problem, options?: CheapestOptions): CheapestListing<unknown> =>
    cheapestListing(engines, problem, options),
  estimateCover: (problem: Problem, options?: EstimateOptions): Task<Estimate> =>
    estimateTask(engines, problem, options),
};
