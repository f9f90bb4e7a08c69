// The minlex form of a classic 9×9: of all its equivalents, the one whose cells come first as text, with 0 for a blank.
//
// Equivalents come from transposing, reordering bands and stacks and the lines within them, and renaming values. For a
// given order of the cells, the best names are 1, 2, 3… in order of first appearance. So the search picks a top row and
// an order of columns, then adds a row at a time, and stops at the first cell that is worse than the best form so far.

const ORDERS_OF_THREE = [
  [0, 1, 2],
  [0, 2, 1],
  [1, 0, 2],
  [1, 2, 0],
  [2, 0, 1],
  [2, 1, 0],
];
/** Worse than any value. */
const UNKNOWN = 10;

/** The orders of columns that suit a top row. */
interface TopRow {
  /** Each is nine column numbers. */
  orders: Uint8Array[];
  /** The row's givens under those orders, with the first column as the highest bit. Lower is better. */
  pattern: number;
}

let columnOrders: Uint8Array[] | undefined;
/** By the mask of the row's givens. */
const topRows: TopRow[] = [];

function allColumnOrders(): Uint8Array[] {
  const within = (stack: number): number[][] =>
    ORDERS_OF_THREE.map((order) => order.map((column) => 3 * stack + column));
  columnOrders ??= ORDERS_OF_THREE.flatMap(([first, second, third]) =>
    within(first).flatMap((left) =>
      within(second).flatMap((middle) =>
        within(third).map((right) => Uint8Array.of(...left, ...middle, ...right)),
      ),
    ),
  );
  return columnOrders;
}

/** If a row's values differ, they will be named 1, 2, 3… in any order of columns, so only its blanks matter. */
function topRowWith(mask: number): TopRow {
  if (!topRows[mask]) {
    const patterns = allColumnOrders().map((order) =>
      order.reduce((bits, column) => 2 * bits + ((mask >> column) & 1), 0),
    );
    const pattern = Math.min(...patterns);
    topRows[mask] = { pattern, orders: allColumnOrders().filter((_, index) => patterns[index] === pattern) };
  }
  return topRows[mask];
}

export function minlex(cells: readonly number[]): number[] {
  const grids = [
    Uint8Array.from(cells),
    Uint8Array.from(cells, (_, cell) => cells[(cell % 9) * 9 + Math.floor(cell / 9)]),
  ];
  const starts = grids.flatMap((grid) =>
    [0, 1, 2, 3, 4, 5, 6, 7, 8].map((row) => ({ grid, row, ...givensOf(grid, row) })),
  );
  // A line that repeats a value breaks the short cut of `topRowWith`.
  const hasRepeat = starts.some((start) => start.hasRepeat);
  const bestPattern = Math.min(...starts.map(({ mask }) => topRowWith(mask).pattern));
  const search = new RowSearch();
  for (const { grid, row, mask } of starts) {
    const { pattern, orders } = topRowWith(mask);
    if (!hasRepeat && pattern > bestPattern) continue;
    for (const order of hasRepeat ? allColumnOrders() : orders) search.tryTopRow(grid, row, order);
  }
  return Array.from(search.best);
}

function givensOf(grid: Uint8Array, row: number): { mask: number; hasRepeat: boolean } {
  let [mask, values, hasRepeat] = [0, 0, false];
  for (let column = 0; column < 9; column++) {
    const value = grid[9 * row + column];
    if (!value) continue;
    hasRepeat ||= (values & (1 << value)) !== 0;
    values |= 1 << value;
    mask |= 1 << column;
  }
  return { mask, hasRepeat };
}

class RowSearch {
  readonly best = new Uint8Array(81).fill(UNKNOWN);
  /** The new name of each value, or 0; and the reverse. */
  readonly #nameOf = new Uint8Array(10);
  readonly #valueOf = new Uint8Array(10);
  #named = 0;
  #grid: Uint8Array = this.best;
  #order: Uint8Array = this.best;

  tryTopRow(grid: Uint8Array, row: number, order: Uint8Array): void {
    this.#grid = grid;
    this.#order = order;
    this.#tryRow(row, 0, 0);
  }

  /** `used` has a bit for each row that is already placed. */
  #tryRow(row: number, depth: number, used: number): void {
    const named = this.#named;
    if (this.#keepsUp(row, depth) && depth < 8) {
      const placed = used | (1 << row);
      // The rest of the band comes first. After that, any row can start a new band.
      const first = depth % 3 === 2 ? 0 : row - (row % 3);
      const end = depth % 3 === 2 ? 9 : first + 3;
      for (let next = first; next < end; next++) {
        if (!(placed & (1 << next))) this.#tryRow(next, depth + 1, placed);
      }
    }
    while (this.#named > named) this.#nameOf[this.#valueOf[this.#named--]] = 0;
  }

  /** Whether the row is no worse than the best form's. If it is better, it becomes the best form's last known row. */
  #keepsUp(row: number, depth: number): boolean {
    const { best } = this;
    for (let column = 0, at = 9 * depth; column < 9; column++, at++) {
      const value = this.#grid[9 * row + this.#order[column]];
      if (value && !this.#nameOf[value]) {
        this.#nameOf[value] = ++this.#named;
        this.#valueOf[this.#named] = value;
      }
      const name = this.#nameOf[value];
      if (name > best[at]) return false;
      if (name < best[at] && best[at] !== UNKNOWN) best.fill(UNKNOWN, at);
      best[at] = name;
    }
    return true;
  }
}
