import { SLICE_STEPS } from '../../src/core/step-budget.js';

/** Up to `limit` solutions of a search, and the number of budgets that ran out on the way. Releases it. */
export function drain(search, limit = Infinity, budget = SLICE_STEPS) {
  const solutions = [];
  let slices = 0;
  for (let isOver = false; !isOver && solutions.length < limit; ) {
    isOver = search.advance(budget, solutions.length + 1);
    if (search.found > solutions.length) solutions.push(search.solution());
    else slices++;
  }
  search.release();
  return { solutions, slices };
}
