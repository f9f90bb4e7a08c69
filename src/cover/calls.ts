import { Random } from '../core/random.js';
import { deadlineAfter, type Task, type TimeLimit } from '../core/task.js';
import {
  checkLimit,
  DEFAULT_COUNT_LIMIT,
  type ExactCount,
  exactCount,
  type Limits,
  type Listing,
  listSolutions,
  seek,
} from '../engine/search.js';
import { countPieces, multiplyComponents, type Tally, tally } from './counting/tally.js';
import { type Problem, type Solution, solutionOf } from './problem/problem.js';
import { CoverSearch, type SearchOptions } from './search/cover-search.js';
import type { CoverEngines } from './search/engines.js';
import { noSolution } from './search/no-solution.js';

export interface SolveOptions extends SearchOptions, TimeLimit {}

export interface CountOptions extends SearchOptions, Limits {}

export interface SampleOptions extends TimeLimit {
  /** The same seed draws the same solution. The default is a new seed for each call. */
  seed?: number;
}

/** With the status `none`, `reason` says why in words, if a counting argument shows it. */
export type SolveResult<Data = unknown> =
  { status: 'solved'; solution: Solution<Data> } | { status: 'none' | 'gave-up'; reason?: string };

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
    return outcome === 'exhausted'
      ? yield* noSolution(problem, search.calls, deadline)
      : { status: 'gave-up' };
  } finally {
    search.release();
  }
}

export function* countTask(
  engines: CoverEngines,
  problem: Problem,
  options: CountOptions = {},
): Task<ExactCount> {
  const { engine = 'auto' } = options;
  const limit = checkLimit(options.limit ?? DEFAULT_COUNT_LIMIT);
  const deadline = deadlineAfter(options.timeoutMs);
  const search = new CoverSearch(engines, problem, options);
  function* shortcut(): Task<Tally | undefined> {
    return engine === 'auto' ? yield* countPieces(problem, search.pieces, { engines }) : undefined;
  }
  const { count, complete } = yield* tally(search, undefined, shortcut(), limit, deadline);
  return count < limit ? exactCount(count, complete) : exactCount(BigInt(limit), false);
}

export function* sampleTask<Data>(
  { links }: CoverEngines,
  problem: Problem<Data>,
  { seed = Math.floor(Math.random() * 2 ** 52), timeoutMs }: SampleOptions = {},
): Task<SolveResult<Data>> {
  const deadline = deadlineAfter(timeoutMs);
  // Every entry has this kernel, so a seed draws the same solution in all of them.
  const engines = { links };
  const random = new Random(seed);
  const search = new CoverSearch(engines, problem, {});
  const shortcut = multiplyComponents(problem, { engines, random });
  const { count, complete, options } = yield* tally(search, random, shortcut, Infinity, deadline);
  if (!complete) return { status: 'gave-up' };
  if (count === 0n) return yield* noSolution(problem, search.calls, deadline);
  return { status: 'solved', solution: solutionOf(problem, options) };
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
