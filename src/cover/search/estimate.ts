// Knuth's random probes ("Estimating the Efficiency of Backtrack Programs", 1975). A probe goes from the root
// to a leaf by random branches. Each node on the way is weighted by the product of the degrees above it.
import { badOption } from '../../core/errors.js';
import { Random } from '../../core/random.js';
import { StepBudget } from '../../core/step-budget.js';
import { deadlineAfter, hasPassed, type Task, type TimeLimit } from '../../core/task.js';
import { ForcingSearch } from '../../engine/cover/forcing.js';
import { compile } from '../problem/compile.js';
import type { Problem } from '../problem/problem.js';
import type { CoverEngines } from './engines.js';

export interface EstimateOptions extends TimeLimit {
  probes?: number;
  seed?: number;
}

/** The means are right on average, but rare large subtrees make most runs come out low. */
export interface Estimate {
  solutions: number;
  /** The size of the search tree. */
  nodes: number;
  /** The standard errors of the two means. */
  solutionsError: number;
  nodesError: number;
  /** The probes made. They are fewer than asked for if `complete` is false. */
  probes: number;
  complete: boolean;
  /** Present if a probe passed 1e300, and counted as only that. The figures are then too low. */
  capped?: true;
}

export const DEFAULT_PROBES = 10_000;
/** Keeps sums finite, since JSON has no Infinity. */
const MAX_WEIGHT = 1e300;

/** A running mean and its standard error, by Welford's method. */
class Mean {
  count = 0;
  value = 0;
  /** The root of the sum of squared deviations. The sum itself would overflow. */
  #spread = 0;

  add(sample: number): void {
    const before = sample - this.value;
    this.value += before / ++this.count;
    this.#spread = Math.hypot(this.#spread, before * Math.sqrt(1 - 1 / this.count));
  }

  get error(): number {
    return this.count < 2 ? this.value : this.#spread / Math.sqrt((this.count - 1) * this.count);
  }
}

export function* estimateTask(
  engines: CoverEngines,
  problem: Problem,
  options: EstimateOptions = {},
): Task<Estimate> {
  const { probes = DEFAULT_PROBES, seed = 0 } = options;
  if (!Number.isInteger(probes) || probes < 1) throw badOption('probes', 'a whole number, 1 or more', probes);
  const deadline = deadlineAfter(options.timeoutMs);
  const random = new Random(seed);
  const [solutions, nodes] = [new Mean(), new Mean()];
  let capped = false;
  const probing = function* (): Task<void> {
    const tree = yield* ForcingSearch.load(engines.links, yield* compile(problem));
    const stepBudget = new StepBudget();
    try {
      while (nodes.count < probes) {
        const sample = yield* probe(tree, random, stepBudget);
        solutions.add(sample.solutions);
        nodes.add(sample.nodes);
        capped ||= sample.nodes >= MAX_WEIGHT;
      }
    } finally {
      tree.release();
    }
  };
  for (const _pause of probing()) {
    if (hasPassed(deadline)) break;
    yield { found: nodes.count, fraction: nodes.count / probes };
  }
  return {
    solutions: solutions.value,
    nodes: nodes.value,
    solutionsError: solutions.error,
    nodesError: nodes.error,
    probes: nodes.count,
    complete: nodes.count === probes,
    ...(capped ? { capped } : {}),
  };
}

function* probe(
  tree: ForcingSearch,
  random: Random,
  stepBudget: StepBudget,
): Task<{ solutions: number; nodes: number }> {
  let [weight, solutions, nodes] = [1, 0, 0];
  tree.rewind();
  for (;;) {
    const { solved, degree } = tree.visit();
    nodes += weight;
    if (solved) solutions += weight;
    if (stepBudget.isDue(30 + tree.takeWork())) yield { found: 0 };
    if (degree === 0) return { solutions, nodes };
    for (let branch = random.below(degree); branch >= 0; branch--) {
      tree.nextBranch();
      if (stepBudget.isDue(10)) yield { found: 0 };
    }
    tree.take();
    weight = Math.min(weight * degree, MAX_WEIGHT);
  }
}
