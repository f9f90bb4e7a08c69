// The dual simplex method (Lemke, 1954), for a matrix of 0s and 1s:
//
//   minimize  costs · values   subject to   matrix · values = 0   and   lower ≤ values ≤ upper
//
// Every variable has both bounds, so any basis can start a search: each variable outside it goes to the bound
// that its reduced cost prefers. So nothing is undone when bounds change. Results have rounding errors, and
// callers must verify what they use.
import type { StepBudget } from '../../core/step-budget.js';
import type { Task } from '../../core/task.js';
import { BasisInverse, denseColumn, invert, type SparseMatrix } from './basis-inverse.js';

/** Smaller pivots and violations are taken for rounding errors. */
export const TOLERANCE = 1e-6;
/** Ends a search that cycles. */
const MAX_PIVOTS_PER_COLUMN = 10;
/** Each pivot makes the inverse longer and less exact, so it is computed afresh after this many. */
const PIVOTS_PER_INVERSION = 40;

export class Simplex {
  readonly lower: Float64Array;
  readonly upper: Float64Array;
  readonly values: Float64Array;
  readonly reduced: Float64Array;
  readonly #matrix: SparseMatrix;
  readonly #costs: Float64Array;
  /** A reduced cost may have the wrong sign by this much, if that allows a larger pivot (Harris, 1973). */
  readonly #slack: number;
  /** The variable of each row. */
  #basis: number[] = [];
  readonly #isBasic: Uint8Array;
  #inverse = new BasisInverse();
  #pivots = PIVOTS_PER_INVERSION;
  /** For each basic variable, the squared length of its row of the inverse. */
  readonly #lengths: Float64Array;
  /** A row of the inverse, that row times the matrix, and the inverse times a column of the matrix. */
  readonly #inverseRow: Float64Array;
  readonly #pivotRow: Float64Array;
  readonly #pivotColumn: Float64Array;
  readonly #stepBudget: StepBudget;
  #work = 0;

  constructor(matrix: SparseMatrix, costs: Float64Array, slack: number, stepBudget: StepBudget) {
    const { columns, rows } = matrix;
    const vectors = (count: number, length: number): Float64Array[] =>
      Array.from({ length: count }, () => new Float64Array(length));
    [this.lower, this.upper, this.values, this.reduced, this.#pivotRow, this.#lengths] = vectors(
      6,
      columns.length,
    );
    [this.#inverseRow, this.#pivotColumn] = vectors(2, rows.length);
    this.#lengths.fill(1);
    this.#isBasic = new Uint8Array(columns.length).fill(1, columns.length - rows.length);
    this.#matrix = matrix;
    this.#costs = costs;
    this.#slack = slack;
    this.#stepBudget = stepBudget;
  }

  /**
   * Pivots until the values are within their bounds, or their cost passes `cutoff`. If no values fit, it returns
   * multipliers for the rows that show it (Farkas's lemma).
   */
  *solve(cutoff: number): Task<Float64Array | undefined> {
    const variables = this.values.length;
    let cost: number | undefined;
    for (let left = MAX_PIVOTS_PER_COLUMN * variables; left > 0; left--) {
      if (this.#stepBudget.isDue(this.#work + variables + 4 * this.#basis.length + this.#inverse.size))
        yield { found: 0 };
      this.#work = 0;
      if (this.#pivots >= PIVOTS_PER_INVERSION) {
        this.#invert();
        cost = undefined;
      }
      cost ??= this.#moveToBounds();
      const row = cost > cutoff ? -1 : this.#leavingRow();
      if (row < 0) break;
      const excess = this.#excess(this.#basis[row]);
      this.#inverseRow.fill(0)[row] = 1;
      this.#loadPivotRow();
      const entering = this.#enteringColumn(Math.sign(excess));
      if (entering < 0) return this.#inverseRow.map((value) => value * Math.sign(excess));
      cost += excess * this.#pivot(row, entering, excess);
    }
    return undefined;
  }

  /** Computes the inverse and the reduced costs afresh. */
  #invert(): void {
    [this.#inverse, this.#basis] = invert(this.#matrix, this.#isBasic);
    this.#pivots = 0;
    this.#work += 50 * this.#basis.length + 10 * this.#inverse.size;
    this.#isBasic.fill(0);
    for (const [row, column] of this.#basis.entries()) {
      this.#isBasic[column] = 1;
      this.#inverseRow[row] = this.#costs[column];
    }
    this.#loadPivotRow();
    this.reduced.set(this.#costs);
    this.#subtractPivotRow(1);
  }

  /** Puts each variable outside the basis at a bound, solves for the others, and returns the cost. */
  #moveToBounds(): number {
    const { lower, upper, values, reduced } = this;
    const sums = this.#pivotColumn.fill(0);
    let cost = 0;
    for (let column = 0; column < values.length; column++) {
      if (this.#isBasic[column]) continue;
      const isUpper = reduced[column] < (values[column] > lower[column] ? this.#slack : -this.#slack);
      const value = isUpper ? upper[column] : lower[column];
      values[column] = value;
      cost += reduced[column] * value;
      if (value) for (const row of this.#matrix.columns[column]) sums[row] -= value;
    }
    this.#inverse.timesColumn(sums);
    for (let row = 0; row < sums.length; row++) values[this.#basis[row]] = sums[row];
    return cost;
  }

  /** How far a variable is above its upper bound or, if negative, below its lower one. */
  #excess(column: number): number {
    const value = this.values[column];
    const above = value - this.upper[column];
    const below = value - this.lower[column];
    return above > TOLERANCE ? above : below < -TOLERANCE ? below : 0;
  }

  /** The steepest edge (Forrest and Goldfarb, 1992), or -1 if every variable is within its bounds. */
  #leavingRow(): number {
    const basis = this.#basis;
    let best = -1;
    let steepest = 0;
    for (let row = 0; row < basis.length; row++) {
      const excess = this.#excess(basis[row]);
      if (excess * excess <= steepest * this.#lengths[basis[row]]) continue;
      best = row;
      steepest = (excess * excess) / this.#lengths[basis[row]];
    }
    return best;
  }

  /** Multiplies `#inverseRow` by the inverse, and the result by the matrix. */
  #loadPivotRow(): void {
    const inverseRow = this.#inverse.timesRow(this.#inverseRow);
    const pivotRow = this.#pivotRow.fill(0);
    for (let row = 0; row < inverseRow.length; row++) {
      const value = inverseRow[row];
      if (value === 0) continue;
      const columns = this.#matrix.rows[row];
      for (let at = 0; at < columns.length; at++) pivotRow[columns[at]] += value;
      this.#work += columns.length >> 1;
    }
  }

  #subtractPivotRow(multiple: number): void {
    const { reduced } = this;
    const pivotRow = this.#pivotRow;
    for (let column = 0; column < reduced.length; column++) reduced[column] -= multiple * pivotRow[column];
  }

  /** The variable that can cancel an excess of this sign at the least cost, or -1. */
  #enteringColumn(sign: number): number {
    const { lower, upper, values, reduced } = this;
    const pivotRow = this.#pivotRow;
    let best = -1;
    let least = Infinity;
    for (let column = 0; column < values.length; column++) {
      const entry = sign * pivotRow[column];
      if (Math.abs(entry) < TOLERANCE || this.#isBasic[column]) continue;
      if (values[column] === (entry > 0 ? upper[column] : lower[column])) continue;
      const ratio = (reduced[column] + (entry > 0 ? this.#slack : -this.#slack)) / entry;
      if (ratio >= least) continue;
      best = column;
      least = ratio;
    }
    return best;
  }

  /** Exchanges the variable of a row for another. Returns the cost of each unit of the excess. */
  #pivot(row: number, entering: number, excess: number): number {
    const { values } = this;
    const basis = this.#basis;
    const lengths = this.#lengths;
    const leaving = basis[row];
    const pivot = this.#pivotRow[entering];
    const price = this.reduced[entering] / pivot;
    this.#subtractPivotRow(price);
    const column = this.#inverse.timesColumn(denseColumn(this.#matrix, entering, this.#pivotColumn));
    // The product of each row of the inverse with the pivot's row.
    const products = this.#inverse.timesColumn(this.#inverseRow);
    for (let other = 0; other < basis.length; other++) {
      if (column[other] === 0) continue;
      const multiple = column[other] / pivot;
      const variable = basis[other];
      values[variable] -= multiple * excess;
      const length = lengths[variable] + multiple * (multiple * products[row] - 2 * products[other]);
      lengths[variable] = Math.max(length, 0.01);
    }
    lengths[entering] = Math.max(products[row] / (pivot * pivot), 0.01);
    values[entering] += excess / pivot;
    values[leaving] = (excess > 0 ? this.upper : this.lower)[leaving];
    basis[row] = entering;
    this.#isBasic[entering] = 1;
    this.#isBasic[leaving] = 0;
    this.#inverse.exchange(row, column);
    this.#pivots++;
    return price;
  }
}
