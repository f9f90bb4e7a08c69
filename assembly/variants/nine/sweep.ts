// The rows, columns and boxes of a 9×9, all at once, by the deductions of the `bands` kernel. They leave no
// reasons, so only plain backtracking can use them.
import { allDigits, decrement, FIELD_BITS } from '../../bands/fields';
import { digitsAt, loadSpot, offsetAt, PLACED, storeSpot } from '../../bands/grid';
import { GRID_BYTES } from '../../bands/layout';
import { propagate } from '../../bands/propagate';
import { scratch, state } from '../memory';
import { NO_REASON, narrow } from '../trail';
import { packDomains } from './pack';

const STEPS_PER_SWEEP = 60;

/** Returns false at a contradiction. */
export function sweep(): bool {
  const grid = changetype<i32>(scratch);
  const before = grid + GRID_BYTES;
  state.steps -= STEPS_PER_SWEEP;
  packDomains(grid);
  storeSpot(grid, PLACED, i32x4.splat(0));
  for (let offset = 0; offset < GRID_BYTES; offset += 16)
    v128.store(before + offset, v128.load(grid + offset));
  if (!propagate(grid)) return false;
  // In the field of each box, a bit for each spot that has changed. Each comes in at the spare bit and moves down.
  let changed = i32x4.splat(0);
  for (let spot = 0; spot < 9; spot++) {
    const isChanged = v128.andnot(
      decrement(v128.xor(loadSpot(grid, spot), loadSpot(before, spot))),
      allDigits(),
    );
    changed = i32x4.shr_u(v128.or(changed, isChanged), 1);
  }
  v128.store(before, changed);
  for (let band = 0; band < 3; band++) {
    for (let rest = load<i32>(before + 4 * band); rest; rest &= rest - 1) {
      const stack = i32(u32(ctz(rest)) / FIELD_BITS);
      const spot = ctz(rest) - FIELD_BITS * stack;
      const cell = 27 * band + 3 * stack + spot + 6 * i32(u32(spot) / 3);
      narrow(cell, digitsAt(grid, offsetAt(spot, band, stack)), NO_REASON);
    }
  }
  return true;
}
