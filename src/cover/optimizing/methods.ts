// Methods that look for a cheapest solution or, with no costs, for any. They are tasks for `inTurns`, and each
// returns true once it has shown that nothing is cheaper than `best`.
import { StepBudget } from '../../core/step-budget.js';
import type { Task } from '../../core/task.js';
import { quickReason } from '../bounds/reason.js';
import { type Chain, optionsIn, type Summary, summarize } from '../counting/subproblems.js';
import { componentsOf, type Model, modelOf } from '../problem/model.js';
import type { Problem } from '../problem/problem.js';
import { inTurns } from '../search/turns.js';
import { Best } from './best.js';
import { branchAndBound } from './branch-and-bound.js';
import { ClauseLearning } from './clause-learning.js';

/** It ignores costs, so it drops out at the first solution. */
export function* byLearning(model: Model, best: Best): Task<boolean> {
  if (yield* quickReason(model)) return true;
  const task = new ClauseLearning(model).run();
  while (best.cost === Infinity) {
    const step = task.next();
    if (!step.done) yield step.value;
    else if (step.value) best.offer(step.value);
    else return true;
  }
  return best.isProven;
}

export function* byTable(model: Model, best: Best): Task<boolean> {
  const cheapest: Summary<{ cost: number; chain: Chain }> = {
    start: { cost: 0, chain: undefined },
    extend: ({ cost, chain }, option) => ({
      cost: cost + (best.costs[option] ?? 0),
      chain: { option, rest: chain },
    }),
    merge: (a, b) => (b.cost < a.cost ? b : a),
  };
  const stepBudget = new StepBudget();
  const parts: number[][] = [];
  for (const component of yield* componentsOf(model)) {
    const part = yield* summarize(model, component, cheapest, stepBudget);
    if (!part) return true;
    parts.push(optionsIn(part.chain));
  }
  best.offer(parts.flat());
  return true;
}

/** The options of some solution, 'none', or nothing if the problem is too large for these methods. */
export function* findSolution(problem: Problem): Task<number[] | 'none' | undefined> {
  const model = yield* modelOf(problem);
  if (!model) return undefined;
  const best = new Best();
  const [learning, bounding] = [byLearning(model, best), branchAndBound(model, best)];
  yield* inTurns([learning, bounding, learning, bounding, byTable(model, best)]);
  return best.improvements[0]?.options ?? 'none';
}
