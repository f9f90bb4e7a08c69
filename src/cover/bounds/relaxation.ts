// The linear relaxation of a problem: an option may be taken by any fraction from 0 to 1, and colours are ignored.
// It has a variable for each option, and a row for each item, whose own variable is minus the times it is covered.
import { Random } from '../../core/random.js';
import { StepBudget } from '../../core/step-budget.js';
import type { Task } from '../../core/task.js';
import { colorOf, type Model } from '../problem/model.js';
import { Simplex } from './simplex.js';

/** More than the rounding error of a sum, as a share of the sizes of its terms. */
const ROUNDING = 2 ** -43;
const TURNS_PER_BOUND = 16;

export class Relaxation {
  /** The item of each row. */
  readonly items: number[] = [];
  /** For each variable, its cost beyond what the multipliers of the last bound account for. */
  surcharges = new Float64Array();
  /** The upper bound of each free option. Where a row already limits it to 1 it is 2, so that proofs use the row. */
  readonly ceilings: number[];
  simplex!: Simplex;
  /** The number of 1s in the matrix. */
  entries = 0;
  readonly #columns: number[][];
  readonly #costs: readonly number[];

  /** `costs` may be empty, for all 0. */
  constructor(model: Model, costs: readonly number[]) {
    this.#columns = model.itemsOf.map(() => []);
    this.ceilings = model.itemsOf.map(() => 1);
    this.#costs = costs;
  }

  /** Two totals of the costs differ by at least `unit`. */
  static *load(model: Model, costs: readonly number[] = [], unit = 1): Task<Relaxation> {
    const relaxation = new Relaxation(model, costs);
    const { items } = relaxation;
    const columns = relaxation.#columns;
    const count = columns.length;
    const rows: number[][] = [];
    const stepBudget = new StepBudget();
    for (const [item, all] of model.optionsOf.entries()) {
      if (stepBudget.isDue(20 + 20 * all.length)) yield { found: 0 };
      const options = all.filter((option) => colorOf(model, option, item) === null);
      if (model.min[item] === 0 && options.length <= model.max[item]) continue;
      if (model.max[item] === 1) for (const option of options) relaxation.ceilings[option] = 2;
      options.push(columns.push([]) - 1);
      for (const column of options) columns[column].push(rows.length);
      relaxation.entries += options.length;
      rows.push(options);
      items.push(item);
    }
    // Equal costs would make the simplex method stall. All of this noise together is less than a unit.
    const noise = unit / 4 / (count + 1);
    const random = new Random(0);
    const noisy = Float64Array.from(columns, (_, column) =>
      column < count ? (costs[column] ?? 0) + noise * (1 + random.below(2 ** 20) / 2 ** 20) : 0,
    );
    const simplex = new Simplex({ columns, rows }, noisy, noise / 1000, stepBudget);
    simplex.upper.set(relaxation.ceilings);
    for (const [row, item] of items.entries()) {
      simplex.lower[count + row] = -model.max[item];
      simplex.upper[count + row] = -model.min[item];
    }
    relaxation.simplex = simplex;
    relaxation.surcharges = new Float64Array(columns.length);
    return relaxation;
  }

  /**
   * A lower bound on the cost within the present bounds of the variables, or Infinity if no values fit them.
   * If that takes long, `onBound` gets weaker ones on the way.
   */
  *lowerBound(cutoff: number, onBound?: (bound: number) => void): Task<number> {
    const task = this.simplex.solve(cutoff);
    for (let turn = 1; ; turn++) {
      const step = task.next();
      if (step.done) return step.value && this.#boundFrom(step.value, []) > 0 ? Infinity : this.#boundSoFar();
      if (turn % TURNS_PER_BOUND === 0) onBound?.(this.#boundSoFar());
      yield step.value;
    }
  }

  #boundSoFar(): number {
    const { simplex } = this;
    const multipliers = simplex.reduced.slice(this.#columns.length - this.items.length).map((cost) => -cost);
    return this.#boundFrom(multipliers, this.#costs);
  }

  /**
   * The rows add up to 0, so subtracting any multiples of them from the costs changes no total. Then each variable
   * can be minimized by itself. This holds for any multipliers, so no error of the simplex method makes it wrong.
   */
  #boundFrom(multipliers: Float64Array, costs: readonly number[]): number {
    const { lower, upper } = this.simplex;
    let [bound, size] = [0, 0];
    for (let column = 0; column < lower.length; column++) {
      if (lower[column] === 0 && upper[column] === 0) continue;
      const rows = this.#columns[column];
      let surcharge = column < costs.length ? costs[column] : 0;
      let terms = Math.abs(surcharge);
      for (let at = 0; at < rows.length; at++) {
        surcharge -= multipliers[rows[at]];
        terms += Math.abs(multipliers[rows[at]]);
      }
      // Rounded down, and for a variable that is never positive, up.
      surcharge -= (lower[column] < 0 ? -terms : terms) * ROUNDING;
      this.surcharges[column] = surcharge;
      const least = surcharge * (surcharge > 0 ? lower : upper)[column];
      bound += least;
      size += Math.abs(least);
    }
    return bound - size * ROUNDING;
  }
}
