import { warnOfUnknownOptions } from '../core/options.js';
import { runToEnd } from '../core/task.js';
import {
  type CountOptions,
  countTask,
  type SampleOptions,
  type SolveOptions,
  type SolveResult,
  sampleTask,
  solutionsListing,
  solveTask,
} from '../cover/calls.js';
import { type CheapestOptions, type CheapestResult, cheapestListing } from '../cover/optimizing/cheapest.js';
import {
  CHEAPEST_OPTIONS,
  COUNT_OPTIONS,
  ESTIMATE_OPTIONS,
  SAMPLE_OPTIONS,
  SOLVE_OPTIONS,
} from '../cover/option-names.js';
import type { Problem, Solution } from '../cover/problem/problem.js';
import { type Estimate, type EstimateOptions, estimateTask } from '../cover/search/estimate.js';
import { webAssemblyCover as engines } from '../cover/search/webassembly-engines.js';
import { type ExactCount, type Solutions, solutionsOf } from '../engine/search.js';

export * from '../cover/public.js';

/** Finds one solution. */
export function solve<Data>(problem: Problem<Data>, options?: SolveOptions): SolveResult<Data> {
  warnOfUnknownOptions('solve', options, SOLVE_OPTIONS);
  return runToEnd(solveTask(engines, problem, options));
}

/** Counts solutions, up to a million unless given another `limit`. */
export function count(problem: Problem, options?: CountOptions): ExactCount {
  warnOfUnknownOptions('count', options, COUNT_OPTIONS);
  return runToEnd(countTask(engines, problem, options));
}

/** Finds each solution only when it is asked for. */
export function solutions<Data>(problem: Problem<Data>, options?: CountOptions): Solutions<Solution<Data>> {
  warnOfUnknownOptions('solutions', options, COUNT_OPTIONS);
  return solutionsOf(solutionsListing(engines, problem, options));
}

/** Draws one solution, with the same chance for each. It takes about as long as counting them all. */
export function sample<Data>(problem: Problem<Data>, options?: SampleOptions): SolveResult<Data> {
  warnOfUnknownOptions('sample', options, SAMPLE_OPTIONS);
  return runToEnd(sampleTask(engines, problem, options));
}

/** Finds the solution whose options have the least total `cost`. */
export function cheapest<Data>(problem: Problem<Data>, options?: CheapestOptions): CheapestResult<Data> {
  warnOfUnknownOptions('cheapest', options, CHEAPEST_OPTIONS);
  return runToEnd(cheapestListing(engines, problem, options));
}

/** Estimates the number of solutions and the size of the search, by random probes. */
export function estimate(problem: Problem, options?: EstimateOptions): Estimate {
  warnOfUnknownOptions('estimate', options, ESTIMATE_OPTIONS);
  return runToEnd(estimateTask(engines, problem, options));
}
