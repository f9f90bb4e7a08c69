/** Smaller numbers are taken for rounding errors. */
const ZERO = 1e-11;

/**
 * The inverse of the simplex method's basis, in product form (Dantzig and Orchard-Hays, 1954). It starts as the
 * identity. Each change of the basis adds a factor that differs from the identity in one column.
 */
export class BasisInverse {
  /** For each factor: the number of that column, and where its differences start in the two lists below. */
  readonly #pivots: number[] = [];
  readonly #starts = [0];
  readonly #rows: number[] = [];
  readonly #differences: number[] = [];

  /** The numbers stored, which is about the work of a multiplication. */
  get size(): number {
    return this.#rows.length + this.#pivots.length;
  }

  /** Replaces a column vector by the inverse times it. */
  timesColumn(vector: Float64Array): Float64Array {
    const [pivots, starts, rows, differences] = [this.#pivots, this.#starts, this.#rows, this.#differences];
    for (let factor = 0; factor < pivots.length; factor++) {
      const value = vector[pivots[factor]];
      if (Math.abs(value) < ZERO) continue;
      for (let at = starts[factor], end = starts[factor + 1]; at < end; at++)
        vector[rows[at]] += value * differences[at];
    }
    return vector;
  }

  /** Replaces a row vector by it times the inverse. */
  timesRow(vector: Float64Array): Float64Array {
    const [pivots, starts, rows, differences] = [this.#pivots, this.#starts, this.#rows, this.#differences];
    for (let factor = pivots.length - 1; factor >= 0; factor--) {
      let sum = vector[pivots[factor]];
      for (let at = starts[factor], end = starts[factor + 1]; at < end; at++)
        sum += vector[rows[at]] * differences[at];
      vector[pivots[factor]] = Math.abs(sum) < ZERO ? 0 : sum;
    }
    return vector;
  }

  /** Puts a column in the basis at row `pivot`. It must have been through `timesColumn`. */
  exchange(pivot: number, column: Float64Array): void {
    for (let row = 0; row < column.length; row++) {
      const entry = row === pivot ? column[row] - 1 : column[row];
      if (Math.abs(entry) > ZERO) this.#push(row, -entry / column[pivot]);
    }
    this.#endFactor(pivot);
  }

  /** The same for a column with 1s in `rows`, none of which has been a pivot yet. */
  exchangeSparse(pivot: number, rows: readonly number[]): void {
    for (const row of rows) if (row !== pivot) this.#push(row, -1);
    this.#endFactor(pivot);
  }

  #push(row: number, difference: number): void {
    this.#rows.push(row);
    this.#differences.push(difference);
  }

  #endFactor(pivot: number): void {
    this.#pivots.push(pivot);
    this.#starts.push(this.#rows.length);
  }
}

/** A matrix of 0s and 1s, as lists of where the 1s are. Its last columns are the identity. */
export interface SparseMatrix {
  columns: readonly number[][];
  rows: readonly number[][];
}

export function denseColumn({ columns }: SparseMatrix, column: number, vector: Float64Array): Float64Array {
  vector.fill(0);
  for (const row of columns[column]) vector[row] = 1;
  return vector;
}

/**
 * Inverts the columns marked in `isBasic` afresh, and returns the column of each row too. Most of a basis can be
 * ordered as a triangle, whose factors are its own columns. Only the rest, the spikes, fill in.
 */
export function invert(matrix: SparseMatrix, isBasic: Uint8Array): [BasisInverse, basis: number[]] {
  const { columns, rows } = matrix;
  const first = columns.length - rows.length;
  const inverse = new BasisInverse();
  const basis = rows.map((_, row) => first + row);
  const isLeft = isBasic.slice(0, first);
  /** For each row that needs a column, how many of its columns are left. For other rows it is negative. */
  const counts = Int32Array.from(basis, (own) => (isBasic[own] ? -(2 ** 30) : 0));
  for (let column = 0; column < first; column++)
    if (isLeft[column]) for (const row of columns[column]) counts[row]++;
  const singles = [...counts.keys()].filter((row) => counts[row] === 1);
  const spikes: number[] = [];
  const nextRow = (): number => singles.pop() ?? leastPositive(counts);
  for (let row = nextRow(); row >= 0; row = nextRow()) {
    for (const column of rows[row]) {
      if (column >= first || !isLeft[column]) continue;
      isLeft[column] = 0;
      if (counts[row] > 1) spikes.push(column);
      else {
        inverse.exchangeSparse(row, columns[column]);
        basis[row] = column;
      }
      for (const other of columns[column]) if (--counts[other] === 1) singles.push(other);
    }
  }
  const open = [...basis.keys()].filter((row) => !isBasic[basis[row]]);
  const vector = new Float64Array(rows.length);
  for (const column of spikes.reverse()) {
    inverse.timesColumn(denseColumn(matrix, column, vector));
    const row = open.reduce((a, b) => (Math.abs(vector[b]) > Math.abs(vector[a]) ? b : a));
    // Rounding errors can make a basis singular. Then a row keeps its column of the identity.
    if (Math.abs(vector[row]) < 1e-8) continue;
    inverse.exchange(row, vector);
    basis[row] = column;
    open.splice(open.indexOf(row), 1);
  }
  return [inverse, basis];
}

/** The index of the least number above 0, or -1. */
function leastPositive(counts: Int32Array): number {
  let least = -1;
  for (let at = 0; at < counts.length; at++)
    if (counts[at] > 0 && (least < 0 || counts[at] < counts[least])) least = at;
  return least;
}
