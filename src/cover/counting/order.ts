// Orders a component's options so that few items are *open* at a time: met in an earlier option, and still to be
// met in a later one. The number of subproblems grows exponentially with that number.
import type { StepBudget } from '../../core/step-budget.js';
import type { Task } from '../../core/task.js';
import type { Component, Model } from '../problem/model.js';

/** Options of which a solution has at most one. */
export type Group = number[];

/** Each greedy order starts where the last one ended, which tends to be a far corner of the problem. */
const GREEDY_ORDERS = 3;
/** Below this estimate of the subproblems, a better order would not pay for the time that it takes to find. */
const FEW_SUBPROBLEMS = 4096;

/** The best of the problem's own order and a few greedy ones. */
export function* orderOptions(model: Model, { items }: Component, stepBudget: StepBudget): Task<Group[]> {
  let order = items.filter((item) => !model.problem.items[item].secondary);
  let best = groupsOf(model, order);
  let least = subproblemsOf(model, best);
  for (let round = 0; round < GREEDY_ORDERS && least > FEW_SUBPROBLEMS; round++) {
    order = yield* greedyOrder(model, order[order.length - 1], stepBudget);
    const groups = groupsOf(model, order);
    const subproblems = subproblemsOf(model, groups);
    if (subproblems < least) [best, least] = [groups, subproblems];
    yield { found: 0 };
  }
  return best;
}

/** Each primary item in turn brings in those of its options that no earlier item has. */
function groupsOf({ optionsOf, max }: Model, order: readonly number[]): Group[] {
  const placed = new Set<number>();
  return order.flatMap((item) => {
    const options = optionsOf[item].filter((option) => !placed.has(option) && placed.add(option));
    return max[item] > 1 || options.length === 0 ? options.map((option) => [option]) : [options];
  });
}

/** A rough upper bound: before each group, every open item may be in any of its states. */
function subproblemsOf({ itemsOf, optionsOf, max }: Model, groups: readonly Group[]): number {
  const met = new Map<number, number>();
  let [bits, total] = [0, 0];
  for (const group of groups) {
    for (const option of group) {
      for (const item of itemsOf[option]) {
        const times = (met.get(item) ?? 0) + 1;
        met.set(item, times);
        bits += Math.log2(max[item] + 1) * (Number(times === 1) - Number(times === optionsOf[item].length));
      }
    }
    total += 2 ** bits;
  }
  return total;
}

/** Always takes the primary item whose options open the fewest items. Of equals, the one that was reached first. */
function* greedyOrder(model: Model, first: number, stepBudget: StepBudget): Task<number[]> {
  const opened = new Set<number>();
  const order = new Set<number>();
  /** For each item within reach, how many items are not open yet among itself and its neighbours. */
  const candidates = new Map([[first, 0]]);
  let work = 0;
  const neighboursOf = (item: number): Set<number> => {
    const neighbours = new Set<number>();
    for (const option of model.optionsOf[item]) {
      for (const other of model.itemsOf[option]) neighbours.add(other);
      work += 8 * model.itemsOf[option].length;
    }
    return neighbours;
  };
  while (candidates.size > 0) {
    let [next, least] = [0, Infinity];
    for (const [item, unopened] of candidates) if (unopened < least) [next, least] = [item, unopened];
    candidates.delete(next);
    order.add(next);
    for (const item of neighboursOf(next)) {
      if (opened.has(item)) continue;
      opened.add(item);
      for (const other of neighboursOf(item)) {
        if (order.has(other) || model.problem.items[other].secondary) continue;
        // An item comes within reach when the first of its neighbours opens.
        candidates.set(other, (candidates.get(other) ?? neighboursOf(other).size) - 1);
      }
      if (stepBudget.isDue(work)) yield { found: 0 };
      work = 0;
    }
    if (stepBudget.isDue(4 * candidates.size)) yield { found: 0 };
  }
  return [...order];
}
