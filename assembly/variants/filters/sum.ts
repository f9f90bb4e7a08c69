// A weighted sum of value indexes (a value less 1), which must equal `parameter`. The variables come in groups
// that have one weight and no repeated value. `table` has, for each group, its weight and the index at which it ends.
import { isSingle, lowestBit } from '../masks';
import { masks, scratch, state, supports } from '../memory';
import { Constraint } from '../model';

const MAX_EXACT_CELLS = 3;

/** 00110 → 00100 */
function highestBit(mask: i32): i32 {
  return i32(0x80000000) >>> clz(mask);
}

export function filterSum(sum: Constraint): bool {
  let least = 0;
  let most = 0;
  let openCount = 0;
  let placedSum = 0;
  for (let group = 0, start = 0; start < sum.length; group += 2) {
    const weight = sum.table[group];
    const end = sum.table[group + 1];
    let placed = 0;
    let free = 0;
    let fixed = 0;
    const firstOpen = openCount;
    for (let index = start; index < end; index++) {
      const mask = masks[index];
      const single = isSingle(mask);
      supports[index] = mask;
      placed |= select(mask, 0, single);
      fixed += select(ctz(mask), 0, single);
      free |= mask;
      scratch[4 * openCount] = index;
      openCount += i32(!single);
    }
    free &= ~placed;
    // Each open cell takes the lowest free value from its own lowest on, and the same from the top.
    let freeLow = free;
    let freeHigh = free;
    let low = fixed;
    let high = fixed;
    for (let open = firstOpen; open < openCount; open++) {
      const mask = masks[scratch[4 * open]] & free;
      const lowBit = lowestBit(freeLow & -lowestBit(mask));
      const below = freeHigh & (-1 >>> clz(mask));
      if (!lowBit || !below) return false;
      freeLow ^= lowBit;
      freeHigh ^= highestBit(below);
      low += ctz(lowBit);
      high += 31 - clz(below);
    }
    for (let open = firstOpen; open < openCount; open++) {
      const index = scratch[4 * open];
      const mask = masks[index] & free;
      supports[index] = mask;
      // The value that the cell gives up if it leaves the lowest or the highest choice.
      const lowRun = (free ^ freeLow) & (lowestBit(freeLow & -lowestBit(mask)) - 1);
      const highRun = (free ^ freeHigh) & -(1 << (32 - clz(freeHigh & (-1 >>> clz(mask)))));
      scratch[4 * open + 1] = weight;
      scratch[4 * open + 2] = 31 - clz(lowRun);
      scratch[4 * open + 3] = ctz(highRun);
    }
    placedSum += weight * fixed;
    least += weight * select(low, high, weight > 0);
    most += weight * select(high, low, weight > 0);
    start = end;
  }
  state.steps -= 2 * sum.length;
  const spare = sum.parameter - least;
  const excess = most - sum.parameter;
  if ((spare | excess) < 0) return false;
  for (let open = 0; open < openCount; open++) {
    const index = scratch[4 * open];
    const weight = scratch[4 * open + 1];
    let rise = select(spare, excess, weight > 0);
    let fall = select(excess, spare, weight > 0);
    if (abs(weight) > 1) {
      rise /= abs(weight);
      fall /= abs(weight);
    }
    const highest = min(scratch[4 * open + 2] + rise, 30);
    const lowest = max(scratch[4 * open + 3] - fall, 0);
    supports[index] &= ((2 << highest) - 1) & (-1 << lowest);
    if (!supports[index]) return false;
  }
  return openCount > MAX_EXACT_CELLS || filterExactly(openCount, sum.parameter - placedSum);
}

/** With few open cells, it follows every partial sum, as a bit of a word. Repeats are not looked for. */
function filterExactly(openCount: i32, total: i32): bool {
  for (let open = 0; open < openCount; open++) {
    const mask = supports[scratch[4 * open]];
    const weight = scratch[4 * open + 1];
    const base = select(ctz(mask), 31 - clz(mask), weight > 0);
    scratch[4 * open + 2] = base;
    total -= weight * base;
  }
  if (total < 0) return false;
  if (total > 63) return true;
  const partials = scratch.addressOf(4 * openCount);
  let reached: u64 = 1;
  for (let open = 0; open < openCount; open++) {
    store<u64>(partials + 8 * open, reached);
    const weight = scratch[4 * open + 1];
    const base = scratch[4 * open + 2];
    let next: u64 = 0;
    for (let rest = supports[scratch[4 * open]]; rest; rest &= rest - 1) {
      const step = weight * (ctz(rest) - base);
      next |= select<u64>(reached << step, 0, step < 64);
    }
    reached = next;
  }
  let wanted = reached & (u64(1) << total);
  if (!wanted) return false;
  for (let open = openCount - 1; open >= 0; open--) {
    const index = scratch[4 * open];
    const weight = scratch[4 * open + 1];
    const base = scratch[4 * open + 2];
    reached = load<u64>(partials + 8 * open);
    let next: u64 = 0;
    let kept = 0;
    for (let rest = supports[index]; rest; rest &= rest - 1) {
      const step = weight * (ctz(rest) - base);
      const sums = select<u64>((wanted >> step) & reached, 0, step < 64);
      next |= sums;
      kept |= select(lowestBit(rest), 0, sums !== 0);
    }
    supports[index] = kept;
    wanted = next;
  }
  state.steps -= 6 * openCount;
  return true;
}
