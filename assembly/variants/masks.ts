import { Table } from '../table';

/** 10100 → 00100 */
export function lowestBit(mask: i32): i32 {
  return mask & -mask;
}

/** 10100 → 10000 */
export function highestBit(mask: i32): i32 {
  return 1 << (31 - clz(mask));
}

/** True of 0 too. */
export function isSingle(mask: i32): bool {
  return !(mask & (mask - 1));
}

/**
 * Which of a table's masks share a bit with `mask`, four at a time. The table is padded with 0 to a multiple of four.
 *
 *   rows   0110  1000  0011  0100
 *   mask   0010  0010  0010  0010
 *   result    1     0     1     0    with the first row in the lowest bit
 */
export function rowsMeeting(rows: Table<i32>, count: i32, mask: i32): i32 {
  const wanted = i32x4.splat(mask);
  let result = 0;
  for (let row = 0; row < count; row += 4) {
    const shared = v128.and(v128.load(rows.addressOf(row)), wanted);
    result |= i32x4.bitmask(i32x4.gt_s(shared, i32x4.splat(0))) << row;
  }
  return result;
}
