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

/** Makes any engine leave out forbidden candidates: it searches once for each way to fill their cells. */
export function forbidding(engine) {
  return (board, forbidden = []) => {
    let boards = [board];
    for (const cell of new Set(forbidden.map((candidate) => candidate.cell))) {
      const all = board.cells[cell]
        ? [board.cells[cell]]
        : Array.from({ length: board.size }, (_, at) => at + 1);
      const allowed = all.filter(
        (value) => !forbidden.some((each) => each.cell === cell && each.value === value),
      );
      boards = boards.flatMap((each) =>
        allowed.map((value) => ({ ...each, cells: each.cells.with(cell, value) })),
      );
    }
    let search = null;
    return {
      found: 0,
      advance(budget, target) {
        if (!search && boards.length === 0) return true;
        search ??= engine(boards.pop());
        const before = search.found;
        const isOver = search.advance(budget, before + target - this.found);
        this.found += search.found - before;
        if (isOver && this.found < target) this.release();
        return false;
      },
      solution: () => search.solution(),
      release() {
        search?.release();
        search = null;
      },
    };
  };
}
