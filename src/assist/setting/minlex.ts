// The minlex form of a classic 9×9: of all its equivalents, the one whose cells come first as text, with 0 for a blank.
//
// Equivalents come from transposing, reordering bands and stacks and the lines within them, and renaming values. For a
// given order of the cells, the best names are 1, 2, 3… in order of first appearance. So the search picks a top row and
// an order of columns, then adds a row at a time, and stops at the first cell that is worse than the best form so far.
import { columnOrders, patternsOf, type RowPatterns, withSameLeadingBlanks } from './column-orders.js';

/** Worse than any value. */
const UNKNOWN = 10;
const MAX_PATTERN = 511;

/** The grid's nine rows, then its nine columns, which are the rows of its transpose. */
interface Lines {
  values: Uint8Array;
  patterns: RowPatterns[];
  hasRepeat: boolean;
}

/** Two lines of one band or stack, which may come first and second. */
type Opening = [top: number, second: number];

export function minlex(cells: readonly number[]): number[] {
  const { values, patterns, hasRepeat } = linesOf(cells);
  // A top row whose values differ is named 1, 2, 3… in any order of columns, so only its blanks matter.
  const lowestTop = hasRepeat
    ? MAX_PATTERN
    : patterns.reduce((least, { lowest }) => Math.min(least, lowest), MAX_PATTERN);
  const ordersFor = (top: number): Uint16Array => (hasRepeat ? patternsOf(0) : patterns[top]).bestOrders;
  const openings: Opening[] = [];
  for (let top = 0; top < 18; top++) {
    if (patterns[top].lowest > lowestTop) continue;
    for (const step of [1, 2]) openings.push([top, top - (top % 3) + ((top + step) % 3)]);
  }
  const lowestSeconds = openings.map(([top, second]) => lowestUnder(ordersFor(top), patterns[second]));
  const limit = hasRepeat ? MAX_PATTERN : limitOfSecondRow(lowestTop, Math.min(...lowestSeconds));
  const search = new RowSearch(values);
  for (const [index, [top, second]] of openings.entries()) {
    if (lowestSeconds[index] <= limit)
      search.tryOpenings(top, second, ordersUpTo(limit, ordersFor(top), patterns[second]));
  }
  return Array.from(search.best);
}

/** The top rows are all equal, so the second must start with as many blanks as any can. Under an empty row it acts as a top row. */
function limitOfSecondRow(top: number, lowestSecond: number): number {
  return top === 0 ? lowestSecond : withSameLeadingBlanks(lowestSecond);
}

function lowestUnder(orders: Uint16Array, { patterns, lowest: floor }: RowPatterns): number {
  let lowest = MAX_PATTERN;
  for (let at = 0; at < orders.length && lowest > floor; at++)
    lowest = Math.min(lowest, patterns[orders[at]]);
  return lowest;
}

function ordersUpTo(limit: number, orders: Uint16Array, { patterns }: RowPatterns): Uint8Array[] {
  const all = columnOrders();
  const chosen: Uint8Array[] = [];
  for (let at = 0; at < orders.length; at++) if (patterns[orders[at]] <= limit) chosen.push(all[orders[at]]);
  return chosen;
}

function linesOf(cells: readonly number[]): Lines {
  const lines: Lines = { values: new Uint8Array(2 * 81), patterns: [], hasRepeat: false };
  for (let line = 0; line < 18; line++) {
    let mask = 0;
    let seen = 0;
    for (let along = 0; along < 9; along++) {
      const value = cells[line < 9 ? 9 * line + along : 9 * along + line - 9];
      if (!value) continue;
      lines.values[9 * line + along] = value;
      lines.hasRepeat ||= (seen & (1 << value)) !== 0;
      seen |= 1 << value;
      mask |= 1 << along;
    }
    lines.patterns.push(patternsOf(mask));
  }
  return lines;
}

class RowSearch {
  readonly best = new Uint8Array(81).fill(UNKNOWN);
  /** The new name of each value, or 0; and the reverse. */
  readonly #nameOf = new Uint8Array(10);
  readonly #valueOf = new Uint8Array(10);
  #named = 0;
  readonly #lines: Uint8Array;
  #order: Uint8Array = this.best;

  constructor(lines: Uint8Array) {
    this.#lines = lines;
  }

  tryOpenings(top: number, second: number, orders: readonly Uint8Array[]): void {
    for (const order of orders) {
      this.#order = order;
      if (this.#keepsUp(top, 0)) this.#tryRow(second, 1, 1 << top);
      this.#forgetNamesAfter(0);
    }
  }

  /** `used` has a bit for each line that is already placed. */
  #tryRow(row: number, depth: number, used: number): void {
    const named = this.#named;
    if (this.#keepsUp(row, depth) && depth < 8) {
      const placed = used | (1 << row);
      // The rest of the band comes first. After that, any row can start a new band.
      const choices = depth % 3 === 2 ? 9 : 3;
      const first = row - (row % choices);
      for (let next = first; next < first + choices; next++) {
        if (!(placed & (1 << next))) this.#tryRow(next, depth + 1, placed);
      }
    }
    this.#forgetNamesAfter(named);
  }

  #forgetNamesAfter(count: number): void {
    while (this.#named > count) this.#nameOf[this.#valueOf[this.#named--]] = 0;
  }

  /** Whether the row is no worse than the best form's. If it is better, it becomes the best form's last known row. */
  #keepsUp(row: number, depth: number): boolean {
    const { best } = this;
    for (let column = 0, at = 9 * depth; column < 9; column++, at++) {
      const value = this.#lines[9 * row + this.#order[column]];
      if (value && !this.#nameOf[value]) {
        this.#nameOf[value] = ++this.#named;
        this.#valueOf[this.#named] = value;
      }
      const name = this.#nameOf[value];
      if (name > best[at]) return false;
      if (name === best[at]) continue;
      if (best[at] !== UNKNOWN) best.fill(UNKNOWN, at);
      best[at] = name;
    }
    return true;
  }
}
