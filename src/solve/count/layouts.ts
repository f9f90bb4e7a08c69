// A chute of a 9×9 is a band or a stack: three boxes that share three lines. A box's *split* says which digits
// are in which of those lines, but not where in the line:
//
//   00   0 100010100   0 011000001   0 000101010
//          line 2        line 1        line 0
//
// A *layout* of a chute is a split for each of its boxes, such that no line has a digit twice.

export type Layout = number[];

export interface Chute {
  /** The layouts that put every given in its own line. */
  layouts: Layout[];
  /** How many layouts each of those stands for. */
  weight: number;
}

/** Bit 0 of each field of a split. Multiplying by it copies a set of digits into all three. */
const EACH_LINE = 0x100401;

/** The six ways for a digit to have a different line in each box. */
const ORDERS = [
  [0, 1, 2],
  [0, 2, 1],
  [1, 0, 2],
  [1, 2, 0],
  [2, 0, 1],
  [2, 1, 0],
];

/**
 * Chutes 0 to 2 are the bands, and 3 to 5 the stacks. Lines with no given can be swapped, so of the layouts that
 * differ only in that way, it keeps the one in which the value `pivot` visits those lines in order.
 */
export function chuteOf(cells: readonly number[], chute: number, pivot: number): Chute {
  const digits = Array.from({ length: 9 }, (_, digit) => ({ bit: 1 << digit, orders: ORDERS }));
  const restrict = (value: number, allows: (order: number[]) => boolean): void => {
    digits[value - 1].orders = digits[value - 1].orders.filter(allows);
  };
  let blankLines = ORDERS[0];
  cells.forEach((value, cell) => {
    const [row, column] = [Math.floor(cell / 9), cell % 9];
    const [across, along] = chute < 3 ? [row, column] : [9 + column, row];
    if (!value || Math.floor(across / 3) !== chute) return;
    restrict(value, (order) => order[Math.floor(along / 3)] === across % 3);
    blankLines = blankLines.filter((line) => line !== across % 3);
  });
  restrict(pivot, (order) => `${order.filter((line) => blankLines.includes(line))}` === `${blankLines}`);
  digits.sort((a, b) => a.orders.length - b.orders.length);

  const layouts: Layout[] = [];
  /** `sizes` has an octal digit for each line of each box: how many digits it holds. A fourth sets the top bit. */
  function extend(index: number, sizes: number, first: number, second: number, third: number): void {
    if (sizes & 0o444_444_444) return;
    if (index === 9) return void layouts.push([first, second, third]);
    const { bit, orders } = digits[index];
    for (const order of orders) {
      extend(
        index + 1,
        sizes + (1 << (3 * order[0])) + (0o1_000 << (3 * order[1])) + (0o1_000_000 << (3 * order[2])),
        first | (bit << (10 * order[0])),
        second | (bit << (10 * order[1])),
        third | (bit << (10 * order[2])),
      );
    }
  }
  extend(0, 0, 0, 0, 0);
  return { layouts, weight: [1, 1, 2, 6][blankLines.length] };
}

/**
 * Whether a box can have both splits: each row must share a digit with each column. Adding 511 to a field
 * carries into its top bit unless the field is empty.
 */
export function fit(rows: number, columns: number): boolean {
  let carries = 512 * EACH_LINE;
  for (let rest = columns; rest; rest >>= 10)
    carries &= (rows & ((rest & 511) * EACH_LINE)) + 511 * EACH_LINE;
  return carries === 512 * EACH_LINE;
}

/** A number for the order in which a value visits the lines. Two boxes decide it. */
function orderOf(layout: Layout, value: number): number {
  return ((layout[0] >> (value - 1)) & EACH_LINE) + 2 * ((layout[1] >> (value - 1)) & EACH_LINE);
}

/**
 * Values that no given uses can be swapped, as long as they have the same order in the layout chosen `before`.
 * Returns 0 unless such values are sorted by their orders in `layout`, and then the number of layouts that
 * swapping them gives, which is a multinomial coefficient.
 */
export function timesRepeated(layout: Layout, unused: readonly number[], before: Layout): number {
  let times = 1;
  for (let index = 1, swappable = 1, equal = 1; index < unused.length; index++) {
    const step = (each: Layout): number => orderOf(each, unused[index]) - orderOf(each, unused[index - 1]);
    if (step(before)) swappable = equal = 0;
    else if (step(layout) < 0) return 0;
    else if (step(layout)) equal = 0;
    times = (times * ++swappable) / ++equal;
  }
  return times;
}
