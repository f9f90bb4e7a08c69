// A weighted sum of value indexes (a value less 1), which must equal `parameter`. The variables come in groups
// that have one weight and no repeated value. `table` has, for each group, its weight and the index at which it ends.
import { highestBit, isSingle, lowestBit } from '../masks';
import { masks, state, supports } from '../memory';
import { Constraint } from '../model';
import { filterExactly } from './exact-sum';
import { Term } from './term';

/** With more open cells than this, exact filtering costs more time than it saves. */
const MAX_EXACT_TERMS = 2;

// These are used only during a call of `filterSum`.
let termCount = 0;
let placedSum = 0;
let least = 0;
let most = 0;

export function filterSum(sum: Constraint): bool {
  termCount = placedSum = least = most = 0;
  state.steps -= 2 * sum.length;
  for (let group = 0, start = 0; start < sum.length; group += 2) {
    const end = sum.table[group + 1];
    if (!addGroup(start, end, sum.table[group])) return false;
    start = end;
  }
  const total = sum.parameter - placedSum;
  if (total < least || total > most || !keepWithinBounds(total - least, most - total)) return false;
  return termCount > MAX_EXACT_TERMS || filterExactly(termCount, total);
}

function addGroup(start: i32, end: i32, weight: i32): bool {
  let count = termCount;
  let placed = 0;
  let free = 0;
  let sum = 0;
  for (let index = start; index < end; index++) {
    const mask = masks[index];
    const isPlaced = isSingle(mask);
    supports[index] = mask;
    placed |= select(mask, 0, isPlaced);
    sum += select(ctz(mask), 0, isPlaced);
    free |= mask;
    Term.at(count).index = index;
    count += i32(!isPlaced);
  }
  placedSum += weight * sum;
  const first = termCount;
  termCount = count;
  return addOpenTerms(first, count, weight, free & ~placed);
}

/**
 * The lowest sum comes when each cell takes the lowest free value from its own lowest on, in any order of the
 * cells. The highest is found in the same way from the top.
 *
 *   free     1 2 3 . 5 6 7     Cells whose lowest values are 2, 2, 3 and 7 take 2, 3, 5 and 7. If one of the
 *   taken      x x   x   x     first three rises, it gives back at most 5, the end of its run of taken values.
 */
function addOpenTerms(first: i32, end: i32, weight: i32, free: i32): bool {
  let freeLow = free;
  let freeHigh = free;
  let low = 0;
  let high = 0;
  for (let number = first; number < end; number++) {
    const mask = masks[Term.at(number).index] & free;
    const lowBit = lowestBit(fromLowestOf(mask) & freeLow);
    const below = upToHighestOf(mask) & freeHigh;
    if (!lowBit || !below) return false;
    freeLow ^= lowBit;
    freeHigh ^= highestBit(below);
    low += ctz(lowBit);
    high += 31 - clz(below);
  }
  for (let number = first; number < end; number++) {
    const term = Term.at(number);
    const mask = masks[term.index] & free;
    supports[term.index] = mask;
    term.weight = weight;
    term.lowRunEnd = 31 - clz((free ^ freeLow) & (lowestBit(fromLowestOf(mask) & freeLow) - 1));
    term.highRunEnd = ctz((free ^ freeHigh) & -(1 << (32 - clz(upToHighestOf(mask) & freeHigh))));
  }
  least += weight * select(low, high, weight > 0);
  most += weight * select(high, low, weight > 0);
  return true;
}

/** 0010100 → 1111100 */
function fromLowestOf(mask: i32): i32 {
  return -lowestBit(mask);
}

/** 0010100 → 0011111 */
function upToHighestOf(mask: i32): i32 {
  return -1 >>> clz(mask);
}

/** The total is `spare` above the least that the terms can make, and `excess` below the most. */
function keepWithinBounds(spare: i32, excess: i32): bool {
  for (let number = 0; number < termCount; number++) {
    const term = Term.at(number);
    let rise = select(spare, excess, term.weight > 0);
    let fall = select(excess, spare, term.weight > 0);
    if (abs(term.weight) > 1) {
      rise /= abs(term.weight);
      fall /= abs(term.weight);
    }
    const highest = min(term.lowRunEnd + rise, 30);
    const lowest = max(term.highRunEnd - fall, 0);
    supports[term.index] &= ((2 << highest) - 1) & (-1 << lowest);
    if (!supports[term.index]) return false;
  }
  return true;
}
