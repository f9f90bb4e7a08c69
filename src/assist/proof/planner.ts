import type { Task } from '../../core/task.js';
import type { TimeSlice } from '../../core/time-slice.js';
import type { SweepGrid } from '../../logic/singles/sweep-grid.js';
import { type Assumption, narrowestChoices } from '../tree/choices.js';
import { assumeIn, type Branch, isClosed, rankChoices } from '../tree/rank-choices.js';

/** How to close a position: every option of one choice, and how to close what each leads to. */
export interface Plan {
  cases: { assumption: Assumption; plan: Plan }[];
  /** The assumptions in the whole plan. */
  size: number;
  solves: boolean;
}

/** How many of the best-ranked choices `shorten` tries at each position. */
const RIVALS = 16;
/** `shorten` stops after trying this many choices. It counts work, not time, so that a proof is repeatable. */
const SHORTENING_EFFORT = 12_000;

/** Finds short proofs: greedily at first, and then by trying rivals to each choice that it made. */
export class Planner {
  readonly #timeSlice: TimeSlice;
  #effortLeft = Infinity;

  constructor(timeSlice: TimeSlice) {
    this.#timeSlice = timeSlice;
  }

  /** A plan of at most `room` assumptions, unless time or room runs out. */
  *plan(grid: SweepGrid, room: number): Task<Plan | undefined> {
    const plan = yield* this.#greedy(grid, room);
    this.#effortLeft = SHORTENING_EFFORT;
    return plan && (yield* this.#shorten(grid, plan));
  }

  *#greedy(grid: SweepGrid, room: number): Task<Plan | undefined> {
    if (isClosed(grid)) return { cases: [], size: 0, solves: !grid.contradicted };
    if (room < 2) return undefined;
    const [best] = yield* this.#rank(grid);
    return best && (yield* this.#branch(grid, best, room));
  }

  *#branch(grid: SweepGrid, { options }: Branch, room: number): Task<Plan | undefined> {
    const cases: Plan['cases'] = [];
    let size = options.length;
    for (const assumption of options) {
      if (size > room) return undefined;
      const plan = yield* this.#greedy(assumeIn(grid.clone(), assumption), room - size);
      if (!plan) return undefined;
      cases.push({ assumption, plan });
      size += plan.size;
    }
    this.#timeSlice.found += options.length;
    return planOf(cases);
  }

  *#shorten(grid: SweepGrid, plan: Plan): Task<Plan> {
    if (plan.size <= 2 || this.#effortLeft <= 0) return plan;
    let best = plan;
    for (const rival of (yield* this.#rank(grid)).slice(1, RIVALS)) {
      best = (yield* this.#branch(grid, rival, best.size - 1)) ?? best;
    }
    const cases: Plan['cases'] = [];
    for (const { assumption, plan } of best.cases) {
      cases.push({ assumption, plan: yield* this.#shorten(assumeIn(grid.clone(), assumption), plan) });
    }
    return planOf(cases);
  }

  /** The narrowest choices, best first; none if time or effort is spent. */
  *#rank(grid: SweepGrid): Task<Branch[]> {
    if (this.#effortLeft <= 0) return [];
    const choices = narrowestChoices(grid);
    this.#effortLeft -= choices.length;
    return yield* rankChoices(grid, choices, this.#timeSlice);
  }
}

/** The case that solves, or else the longest, comes last: there it is a fact, and needs no indenting. */
function planOf(cases: Plan['cases']): Plan {
  cases.sort(
    ({ plan: one }, { plan: other }) => Number(one.solves) - Number(other.solves) || one.size - other.size,
  );
  const size = cases.reduce((total, { plan }) => total + plan.size, cases.length);
  return { cases, size, solves: cases.some(({ plan }) => plan.solves) };
}
