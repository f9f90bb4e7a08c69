// The 1,296 orders of a 9×9's columns that keep its stacks together, and what they do to the givens of a row.
//
// A mask has a bit for each given, with column 1 lowest. A pattern is the same row after reordering, with the first
// column highest, so that a lower pattern has its blanks earlier:
//
//   row      5 . . | . . . | . 7 .      mask     0 1 0  0 0 0  0 0 1
//   order    4 5 6 | 2 3 1 | 7 9 8      pattern  0 0 0  0 0 1  0 0 1

const ORDERS_OF_THREE = ['012', '021', '102', '120', '201', '210'].map((order) => [...order].map(Number));

export interface RowPatterns {
  /** The pattern under each order. */
  patterns: Uint16Array;
  lowest: number;
  /** The indexes of the orders that give the lowest. */
  bestOrders: Uint16Array;
}

let orders: Uint8Array[] | undefined;
const patternsByMask: (RowPatterns | undefined)[] = new Array(512);

/** Each is nine column numbers. */
export function columnOrders(): Uint8Array[] {
  const within = (stack: number): number[][] =>
    ORDERS_OF_THREE.map((order) => order.map((column) => 3 * stack + column));
  orders ??= ORDERS_OF_THREE.flatMap(([first, second, third]) =>
    within(first).flatMap((left) =>
      within(second).flatMap((middle) =>
        within(third).map((right) => Uint8Array.of(...left, ...middle, ...right)),
      ),
    ),
  );
  return orders;
}

export function patternsOf(mask: number): RowPatterns {
  patternsByMask[mask] ??= findPatterns(mask);
  return patternsByMask[mask];
}

function findPatterns(mask: number): RowPatterns {
  const all = columnOrders();
  const patterns = new Uint16Array(all.length);
  let lowest = Infinity;
  for (let index = 0; index < all.length; index++) {
    for (let at = 0; at < 9; at++) patterns[index] = 2 * patterns[index] + ((mask >> all[index][at]) & 1);
    lowest = Math.min(lowest, patterns[index]);
  }
  const bestOrders: number[] = [];
  for (let index = 0; index < all.length; index++) if (patterns[index] === lowest) bestOrders.push(index);
  return { patterns, lowest, bestOrders: Uint16Array.from(bestOrders) };
}

/** The highest pattern that starts with as many blanks as `pattern`: 000010110 gives 000011111. */
export function withSameLeadingBlanks(pattern: number): number {
  return (1 << (32 - Math.clz32(pattern))) - 1;
}
