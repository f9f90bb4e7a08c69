// A set of values is a bit mask, with value 1 in the lowest bit:
//
//   value   9 8 7 6 5 4 3 2 1
//   mask    0 0 1 0 0 1 0 0 1    is {1, 4, 7}

export function bitOf(value: number): number {
  return 1 << (value - 1);
}

export function allValues(size: number): number {
  return (1 << size) - 1;
}

/** `mask & -mask` keeps the lowest bit alone, and its distance from the top gives its value. */
export function lowestValue(mask: number): number {
  return 32 - Math.clz32(mask & -mask);
}

export function highestValue(mask: number): number {
  return 32 - Math.clz32(mask);
}

/** Subtracting 1 borrows from the lowest bit: 10100 & 10011 = 10000. */
export function withoutLowest(mask: number): number {
  return mask & (mask - 1);
}

/** Adds neighbouring fields of 1, 2 and 4 bits in place; the multiplication sums the four bytes. */
export function countValues(mask: number): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function valuesOf(mask: number): number[] {
  const values: number[] = [];
  for (let rest = mask; rest !== 0; rest = withoutLowest(rest)) values.push(lowestValue(rest));
  return values;
}

export function maskOf(values: readonly number[]): number {
  return values.reduce((mask, value) => mask | bitOf(value), 0);
}
