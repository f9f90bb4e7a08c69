// The domains of a 9×9 as the nine vectors of ../../bands/grid.ts.
import { FIELD_BITS } from '../../bands/fields';
import { storeRow } from '../../bands/grid';
import { domains } from '../memory';

export function packDomains(grid: i32): void {
  for (let row = 0; row < 3; row++) {
    // The lanes of these three are the columns of a box. Transposing them makes the lanes the bands.
    const top = packedRow(row);
    const middle = packedRow(row + 3);
    const bottom = i32x4.replace_lane(packedRow(row + 6), 3, 0);
    const firstTwo = v128.shuffle<i32>(top, middle, 0, 4, 1, 5);
    const third = v128.shuffle<i32>(top, middle, 2, 6, 3, 7);
    storeRow(
      grid,
      row,
      v128.shuffle<i32>(firstTwo, bottom, 0, 1, 4, 7),
      v128.shuffle<i32>(firstTwo, bottom, 2, 3, 5, 7),
      v128.shuffle<i32>(third, bottom, 0, 1, 6, 7),
    );
  }
}

/** A field for each stack. */
function packedRow(row: i32): v128 {
  const first = domains.addressOf(9 * row);
  const others = v128.or(
    i32x4.shl(v128.load(first, 12), FIELD_BITS),
    i32x4.shl(v128.load(first, 24), 2 * FIELD_BITS),
  );
  return v128.or(v128.load(first), others);
}
