import { greatestCommonDivisor } from '../bounds/reason.js';
import { badProblem, type Problem, quoted } from '../problem/problem.js';

export interface Improvement {
  options: number[];
  cost: number;
}

const MAX_DECIMALS = 6;
/** For costs with more decimals, totals are compared to this share of the largest cost. */
const PRECISION = 1e-9;

/** The cheapest solution so far, which all the methods share. */
export class Best {
  /** Each is cheaper than the one before. */
  readonly improvements: Improvement[] = [];
  cost = Infinity;
  /** Empty if any solution will do. */
  readonly costs: readonly number[];
  /** Every total is a multiple of this. */
  readonly unit: number;
  /** The relaxation's first bound, and what taking each option adds to it at least. */
  root?: { bound: number; surcharges: number[] };
  #lowerBound: number;

  constructor(costs: readonly number[] = []) {
    this.costs = costs;
    this.unit = unitOf(costs);
    this.#lowerBound = costs.reduce((sum, cost) => sum + Math.min(cost, 0), 0);
  }

  /** A branch whose lower bound is above this has no cheaper solution. */
  get cutoff(): number {
    return this.cost - 0.999 * this.unit;
  }

  get lowerBound(): number {
    return Math.min(this.cost, this.#lowerBound);
  }

  get isProven(): boolean {
    return this.#lowerBound > this.cutoff;
  }

  raiseLowerBound(bound: number): void {
    // Adding 0 turns -0 into 0.
    this.#lowerBound = Math.max(this.#lowerBound, Math.ceil(bound / this.unit - 0.001) * this.unit + 0);
  }

  offer(options: number[]): void {
    const cost = options.reduce((sum, option) => sum + (this.costs[option] ?? 0), 0);
    if (cost > this.cost - this.unit / 2) return;
    this.cost = cost;
    this.improvements.push({ options, cost });
  }
}

export function costsOf({ options }: Problem): number[] {
  let total = 0;
  return options.map(({ cost = 0 }, index) => {
    if (!Number.isFinite(cost))
      throw badProblem(`The cost of option ${index} must be a number, not ${quoted(cost)}.`);
    total += Math.abs(cost);
    if (total > Number.MAX_SAFE_INTEGER)
      throw badProblem('The costs add up to 2^53 or more. Scale them down.');
    return cost;
  });
}

function unitOf(costs: readonly number[]): number {
  for (let scale = 1; scale <= 10 ** MAX_DECIMALS; scale *= 10) {
    // 0.1 + 0.2 should count as 0.3.
    const error = scale === 1 ? 0 : 2 ** -50;
    if (costs.some((cost) => Math.abs(Math.round(cost * scale) / scale - cost) > Math.abs(cost) * error))
      continue;
    return (
      (costs.reduce((unit, cost) => greatestCommonDivisor(unit, Math.round(cost * scale)), 0) || 1) / scale
    );
  }
  return PRECISION * costs.reduce((most, cost) => Math.max(most, Math.abs(cost)), 0);
}
