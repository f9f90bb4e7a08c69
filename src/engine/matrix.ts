/**
 * An exact-cover problem in numbers. Items count from 0, the primary ones first. Option `o` holds the items
 * from `entries[starts[o]]` up to, but not including, `entries[starts[o + 1]]`, none of them twice.
 */
export interface Matrix {
  primary: number;
  items: number;
  starts: ArrayLike<number>;
  entries: ArrayLike<number>;
}

/** The option that an index in `entries` belongs to. */
export function optionOf({ starts }: Matrix, entry: number): number {
  let low = 0;
  let high = starts.length - 1;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (starts[middle] <= entry) low = middle;
    else high = middle;
  }
  return low;
}
