// Backtracking within a budget, as in Knuth's DLX5. A solution costs at least the relaxation's bound plus the
// surcharges of its options, so only options with small surcharges can be in a cheap one. Its bound is weaker than
// that of `branchAndBound`, but a node takes a thousandth of the time. The budget starts small, and grows.
import { StepBudget } from '../../core/step-budget.js';
import type { Task } from '../../core/task.js';
import { compile } from '../problem/compile.js';
import type { Problem } from '../problem/problem.js';
import { type CoverEngines, startSearch } from '../search/engines.js';
import type { Best } from './best.js';

const BUDGET_GROWTH = 1.5;
/** The kernel adds whole numbers, so the budget is scaled to this. */
const WHOLE_BUDGET = 2 ** 20;
const STEPS_PER_CALL = 2000;

/** Returns true, when nothing cheaper than `best` is left. It waits until `branchAndBound` has left the root. */
export function* bySurcharge(engines: CoverEngines, problem: Problem, best: Best): Task<boolean> {
  while (!best.root) yield { found: 0 };
  const { bound, surcharges } = best.root;
  const order = [...surcharges.keys()].sort((a, b) => surcharges[a] - surcharges[b]);
  const largest = surcharges[order[order.length - 1]];
  const stepBudget = new StepBudget();
  // The first budget lets in about two options for each item.
  const firstRank = Math.min(2 * problem.items.length, order.length >> 1);
  let budget = Math.max(best.unit, surcharges[order[firstRank]] ?? 0);
  for (; !best.isProven; budget = budget > 4 * largest ? Infinity : budget * BUDGET_GROWTH) {
    const allowed = (): number => Math.min(budget, best.cutoff - bound);
    const scale = WHOLE_BUDGET / Math.max(allowed(), best.unit);
    const kept = order.filter((option) => surcharges[option] <= allowed());
    const matrix = yield* compile({
      items: problem.items,
      options: kept.map((option) => problem.options[option]),
    });
    matrix.costs = kept.map((option) => Math.floor(Math.max(0, surcharges[option]) * scale));
    const search = yield* startSearch(engines, 'auto', matrix);
    try {
      for (let isOver = false; !isOver && !best.isProven; ) {
        const target = search.found + 1;
        // With no budget the scale is 0, which sets no limit.
        search.limitCost?.(scale && Math.max(1, allowed() * scale + 1));
        isOver = search.advance(STEPS_PER_CALL, target);
        if (search.found === target) best.offer(search.solution().map((label) => kept[label]));
        if (stepBudget.isDue(STEPS_PER_CALL)) yield { found: 0 };
      }
    } finally {
      search.release();
    }
    if (budget >= best.cutoff - bound) break;
    best.raiseLowerBound(bound + budget);
    if (stepBudget.isDue(20 * order.length)) yield { found: 0 };
  }
  return true;
}
