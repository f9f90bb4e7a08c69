// Counts solutions and, on request, draws one uniformly. Backtracking takes turns with the table of subproblems.
import type { Random } from '../../core/random.js';
import { SLICE_STEPS, StepBudget } from '../../core/step-budget.js';
import { type Deadline, hasPassed, type Task } from '../../core/task.js';
import { componentsOf, type Model, modelOf, problemOf } from '../problem/model.js';
import type { Problem } from '../problem/problem.js';
import { CoverSearch } from '../search/cover-search.js';
import type { CoverEngines } from '../search/engines.js';
import { type Piece, problemIn } from '../search/pieces.js';
import { inTurns, turnsOwed } from '../search/turns.js';
import { type Chain, optionsIn, type Summary, summarize } from './subproblems.js';

export interface Tally {
  count: bigint;
  complete: boolean;
  /** If one was asked for and there are any, a random solution. */
  options: number[];
}

export interface TallyRequest {
  engines: CoverEngines;
  /** Draws the solution. */
  random?: Random;
  /** The cap on the tables' memory. */
  maxBytes?: number;
}

/** The table often needs only a turn or two, so it gets those sooner. */
const FIRST_TURNS = 2;
const FIRST_OVERHEAD = 1 / 12;
const OVERHEAD = 1 / 64;

/** From 0 up to but not including 1, with 52 random bits. */
function uniform(random: Random): number {
  return (random.below(2 ** 26) + random.below(2 ** 26) / 2 ** 26) / 2 ** 26;
}

const COUNT: Summary<bigint> = { start: 1n, extend: (count) => count, merge: (a, b) => a + b };

/** Of two sets, each gives its member in proportion to its size, so the member of the union is uniform too. */
function drawing(random: Random): Summary<{ count: bigint; chain: Chain }> {
  return {
    start: { count: 1n, chain: undefined },
    extend: ({ count, chain }, option) => ({ count, chain: { option, rest: chain } }),
    merge(a, b) {
      const count = a.count + b.count;
      const isFirst = uniform(random) * 2 ** 52 < Number((a.count << 52n) / count);
      return { count, chain: isFirst ? a.chain : b.chain };
    },
  };
}

/**
 * Runs a search until it ends or reaches a limit, or until `shortcut` has the answer. The shortcut starts after
 * the first solution: before that, the search has other help (see `CoverSearch`).
 */
export function* tally(
  search: CoverSearch,
  random?: Random,
  shortcut?: Task<Tally | undefined>,
  limit = Infinity,
  deadline: Deadline = Infinity,
): Task<Tally> {
  let [options, nextDrawn, turns, complete] = [[] as number[], random ? 1 : Infinity, 0, false];
  try {
    while (!complete && search.found < limit) {
      const { found, fraction } = search;
      const overhead = turns < FIRST_TURNS ? FIRST_OVERHEAD : OVERHEAD;
      if (
        shortcut &&
        found > 0 &&
        turns + 1 < turnsOwed(search.turns, Math.max(fraction, found / limit), overhead)
      ) {
        turns++;
        const step = shortcut.next();
        if (step.value && step.done) return step.value;
        if (step.done) turns = Infinity;
      } else {
        complete = search.advance(SLICE_STEPS, Math.min(limit, nextDrawn)) && search.found < limit;
      }
      if (random && search.found === nextDrawn) {
        options = search.solution();
        // Solution n replaces the one in hand with probability 1/n. This skips to the next that does.
        nextDrawn = Math.floor(nextDrawn / (1 - uniform(random))) + 1;
      }
      if (hasPassed(deadline)) break;
      if (!complete) yield { found: search.found, fraction: search.fraction };
    }
    return { count: BigInt(search.found), complete, options };
  } finally {
    search.release();
    shortcut?.return(undefined);
  }
}

/** Counts some pieces of a problem without listing. It returns nothing if the problem is too large for that. */
export function* countPieces(
  problem: Problem,
  pieces: readonly Piece[],
  request: TallyRequest,
): Task<Tally | undefined> {
  let count = 0n;
  for (const piece of pieces) {
    const result = yield* multiplyComponents(yield* problemIn(problem, piece), request);
    if (!result) return undefined;
    count += result.count;
  }
  return { count, complete: true, options: [] };
}

/** Counts each component apart, by whichever method is faster on it. */
export function* multiplyComponents(problem: Problem, request: TallyRequest): Task<Tally | undefined> {
  const model = yield* modelOf(problem);
  if (!model) return undefined;
  const { engines, random, maxBytes } = request;
  const components = yield* componentsOf(model);
  const isWhole = components.filter(({ options }) => options.length > 0).length < 2;
  const stepBudget = new StepBudget();
  const product: Tally = { count: 1n, complete: true, options: [] };
  const multiply = (count = 0n, options: readonly number[] = []): boolean => {
    product.count *= count;
    for (const option of options) product.options.push(option);
    return true;
  };
  for (const component of components) {
    function* byTable(model: Model): Task<boolean> {
      if (!random) return multiply(yield* summarize(model, component, COUNT, stepBudget, maxBytes));
      const drawn = yield* summarize(model, component, drawing(random), stepBudget, maxBytes);
      return multiply(drawn?.count, optionsIn(drawn?.chain));
    }
    function* byBacktracking(model: Model): Task<boolean> {
      // The caller is already backtracking through the whole problem.
      if (isWhole) return false;
      const search = new CoverSearch(engines, problemOf(model, component), {});
      const { count, options } = yield* tally(search, random);
      return multiply(
        count,
        options.map((option) => component.options[option]),
      );
    }
    yield* inTurns([byTable(model), byBacktracking(model)]);
    if (product.count === 0n) break;
  }
  return product;
}
