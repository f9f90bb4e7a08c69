import { hasPassed, type Task } from '../../core/task.js';
import { TimeSlice } from '../../core/time-slice.js';
import type { SweepGrid } from '../../logic/singles/sweep-grid.js';
import { type Assumption, narrowestChoices } from '../tree/choices.js';
import { assumeIn, type Branch, isSolvedOrRefuted, rankChoices } from '../tree/rank-choices.js';

/** How to solve or refute a position: every option of one choice, each with a plan for the position after it. */
export interface Plan {
  cases: { assumption: Assumption; plan: Plan }[];
  /** The number of assumptions in the whole plan. */
  size: number;
  solves: boolean;
}

/** How many of the best-ranked choices `shorten` tries at each position. */
const CHOICES_TO_TRY = 16;
/** `shorten` stops after trying this many choices. It counts work, not time, so that a proof is repeatable. */
const SHORTENING_EFFORT = 12_000;

/** Finds short proofs: greedily at first, and then by trying alternatives to each choice that it made. */
export class Planner {
  #timeSlice: TimeSlice;
  #effortLeft = Infinity;

  constructor(timeSlice: TimeSlice) {
    this.#timeSlice = timeSlice;
  }

  /** A plan of at most `maxSize` assumptions. `undefined` if it finds none, or time runs out. */
  *plan(grid: SweepGrid, maxSize: number): Task<Plan | undefined> {
    const started = performance.now();
    const plan = yield* this.#greedy(grid, maxSize);
    // Leaves the caller time to add the plan to a tree, which is less work than finding it was.
    const { deadline, found } = this.#timeSlice;
    this.#timeSlice = Object.assign(new TimeSlice(deadline - (performance.now() - started)), { found });
    this.#effortLeft = SHORTENING_EFFORT;
    return plan && (yield* this.#shorten(grid, plan));
  }

  *#greedy(grid: SweepGrid, maxSize: number): Task<Plan | undefined> {
    if (isSolvedOrRefuted(grid)) return { cases: [], size: 0, solves: !grid.contradicted };
    if (maxSize < 2) return undefined;
    const [best] = yield* this.#rank(grid);
    return best && (yield* this.#branch(grid, best, maxSize));
  }

  *#branch(grid: SweepGrid, { options }: Branch, maxSize: number): Task<Plan | undefined> {
    const cases: Plan['cases'] = [];
    let size = options.length;
    for (const assumption of options) {
      if (size > maxSize) return undefined;
      const plan = yield* this.#greedy(assumeIn(grid.clone(), assumption), maxSize - size);
      if (!plan) return undefined;
      cases.push({ assumption, plan });
      size += plan.size;
    }
    this.#timeSlice.found += options.length;
    return planOf(cases);
  }

  *#shorten(grid: SweepGrid, plan: Plan): Task<Plan> {
    if (plan.size <= 2 || this.#effortLeft <= 0 || hasPassed(this.#timeSlice.deadline)) return plan;
    let best = plan;
    for (const alternative of (yield* this.#rank(grid)).slice(1, CHOICES_TO_TRY)) {
      best = (yield* this.#branch(grid, alternative, best.size - 1)) ?? best;
    }
    const cases: Plan['cases'] = [];
    for (const { assumption, plan } of best.cases) {
      cases.push({ assumption, plan: yield* this.#shorten(assumeIn(grid.clone(), assumption), plan) });
    }
    return planOf(cases);
  }

  /** The choices with the fewest options, best first. Empty if time or effort has run out. */
  *#rank(grid: SweepGrid): Task<Branch[]> {
    if (this.#effortLeft <= 0) return [];
    const choices = narrowestChoices(grid);
    this.#effortLeft -= choices.length;
    return yield* rankChoices(grid, choices, this.#timeSlice);
  }
}

/** Puts the case that solves, or else the longest, last. The last case is a fact, so it is not indented. */
function planOf(cases: Plan['cases']): Plan {
  cases.sort(
    ({ plan: one }, { plan: other }) => Number(one.solves) - Number(other.solves) || one.size - other.size,
  );
  const size = cases.reduce((total, { plan }) => total + plan.size, cases.length);
  return { cases, size, solves: cases.some(({ plan }) => plan.solves) };
}
