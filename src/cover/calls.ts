import { deadlineAfter, type Task, type TimeLimit } from '../core/task.js';
import {
  type CountResult,
  countSolutions,
  type Limits,
  type Listing,
  listSolutions,
  seek,
} from '../engine/search.js';
import type { Problem, Solution } from './problem/problem.js';
import { CoverSearch, type SearchOptions } from './search/cover-search.js';
import type { CoverEngines } from './search/engines.js';

export interface SolveOptions extends SearchOptions, TimeLimit {}

export interface CountOptions extends SearchOptions, Limits {}

export type SolveResult<Data = unknown> =
  { status: 'solved'; solution: Solution<Data> } | { status: 'none' | 'gave-up' };

function solutionOf<Data>(problem: Problem<Data>, options: number[]): Solution<Data> {
  return { options, data: options.map((index) => problem.options[index].data) };
}

export function* solveTask<Data>(
  engines: CoverEngines,
  problem: Problem<Data>,
  options: SolveOptions = {},
): Task<SolveResult<Data>> {
  const deadline = deadlineAfter(options.timeoutMs);
  const search = new CoverSearch(engines, problem, options);
  try {
    const outcome = yield* seek(search, 1, deadline);
    if (outcome === 'reached') return { status: 'solved', solution: solutionOf(problem, search.solution()) };
    return { status: outcome === 'exhausted' ? 'none' : 'gave-up' };
  } finally {
    search.release();
  }
}

export function countTask(
  engines: CoverEngines,
  problem: Problem,
  options: CountOptions = {},
): Task<CountResult> {
  return countSolutions(() => new CoverSearch(engines, problem, options), options);
}

export function solutionsListing<Data>(
  engines: CoverEngines,
  problem: Problem<Data>,
  options: CountOptions = {},
): Listing<Solution<Data>> {
  const search = new CoverSearch(engines, problem, options);
  return listSolutions(
    () => search,
    (chosen) => solutionOf(problem, chosen),
    options,
  );
}
