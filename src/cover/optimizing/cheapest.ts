import { DancingGridError } from '../../core/errors.js';
import { deadlineAfter, hasPassed, type Progress, type Task, type TimeLimit } from '../../core/task.js';
import { compile } from '../problem/compile.js';
import { MAX_MODEL_ENTRIES, modelOf } from '../problem/model.js';
import { type Problem, type Solution, solutionOf } from '../problem/problem.js';
import type { CoverEngines } from '../search/engines.js';
import { type NoSolution, noSolution } from '../search/no-solution.js';
import { delayed, inTurns } from '../search/turns.js';
import { Best, costsOf } from './best.js';
import { branchAndBound } from './branch-and-bound.js';
import { bySurcharge } from './by-surcharge.js';
import { byLearning, byTable } from './methods.js';

export interface CheapestOptions extends TimeLimit {}

/** `complete` is false if the time ran out. No solution costs less than `lowerBound`. */
export type CheapestResult<Data = unknown> =
  | { status: 'solved'; solution: Solution<Data>; cost: number; lowerBound: number; complete: boolean }
  | (NoSolution & { solution?: undefined; cost?: undefined; lowerBound?: undefined; complete: true })
  | { status: 'gave-up'; solution?: undefined; cost?: undefined; lowerBound: number; complete: false };

/** `found` counts the improvements. A report of an improvement has its `solution`, and other reports have none. */
export interface CheapestProgress<Data = unknown> extends Progress {
  cost?: number;
  lowerBound?: number;
  solution?: Solution<Data>;
}

/** Like a `Listing`, it yields each improvement as `{ solution }`, so that a worker sends every one. */
export type CheapestListing<Data> = Generator<
  Omit<CheapestProgress, 'solution'> | { solution: CheapestProgress<Data> },
  CheapestResult<Data>,
  void
>;

/** The rounds that these methods sit out, since the other two settle most problems. */
const LEARNING_DELAY = 2;
const TABLE_DELAY = 3;

export function* cheapestListing<Data>(
  engines: CoverEngines,
  problem: Problem<Data>,
  options: CheapestOptions = {},
): CheapestListing<Data> {
  const deadline = deadlineAfter(options.timeoutMs);
  let best: Best | undefined;
  const task = (function* (): Task<void> {
    yield* compile(problem);
    best = new Best(costsOf(problem));
    const model = yield* modelOf(problem);
    if (!model)
      throw new DancingGridError(
        'too-large',
        `Costs need a problem of at most ${MAX_MODEL_ENTRIES / 1e6} million entries.`,
      );
    const [bounding, budgeted] = [branchAndBound(model, best), bySurcharge(engines, problem, best)];
    const others = [
      delayed(byLearning(model, best), LEARNING_DELAY),
      delayed(byTable(model, best), TABLE_DELAY),
    ];
    yield* inTurns([bounding, budgeted, budgeted, bounding, budgeted, budgeted, bounding, ...others]);
  })();
  let [found, turns, complete] = [0, 0, false];
  try {
    do {
      complete = Boolean(task.next().done);
      turns++;
      for (const { options, cost } of best?.improvements.slice(found) ?? []) {
        yield {
          solution: {
            found: ++found,
            cost,
            lowerBound: best?.lowerBound,
            solution: solutionOf(problem, options),
          },
        };
      }
      yield { found, cost: best?.improvements.at(-1)?.cost, lowerBound: best?.lowerBound };
    } while (!complete && !hasPassed(deadline));
  } finally {
    task.return();
  }
  const lowerBound = best?.lowerBound ?? -Number.MAX_VALUE;
  const last = best?.improvements.at(-1);
  if (last) {
    const { options, cost } = last;
    return {
      status: 'solved',
      solution: solutionOf(problem, options),
      cost,
      lowerBound: complete ? cost : lowerBound,
      complete,
    };
  }
  if (complete) return { ...(yield* noSolution(problem, turns, deadline)), complete };
  return { status: 'gave-up', lowerBound, complete };
}
