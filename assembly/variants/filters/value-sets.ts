// A cage: cells that hold one of a few sets of values, with no repeat. Its last variable says which set.
// `parameter` is the number of sets. `table` has, for each value, the sets that hold it, and then the sets.
import { domains, masks, scratch, state, supports } from '../memory';
import { Constraint, model } from '../model';

export function setsWith(cageVariable: i32, valueIndex: i32): i32 {
  return model.cages[cageVariable].table[valueIndex];
}

export function valuesInAllSets(cageVariable: i32): i32 {
  const live = i32x4.splat(domains[cageVariable]);
  const table = model.cages[cageVariable].table;
  let values = 0;
  for (let row = 0; row < model.size; row += 4) {
    values |= i32x4.bitmask(isZero(v128.andnot(live, v128.load(table.addressOf(row))))) << row;
  }
  return values;
}

function isZero(lanes: v128): v128 {
  return i32x4.eq(lanes, i32x4.splat(0));
}

function withoutLowest(lanes: v128): v128 {
  return v128.and(lanes, i32x4.add(lanes, i32x4.splat(-1)));
}

/** Tries four sets at a time, one in each lane, with a round of naked and hidden singles inside each. */
export function filterValueSets(cage: Constraint): bool {
  const cellCount = cage.length - 1;
  const sets = cage.table.addressOf((model.size + 3) & ~3);
  const cellsEnd = 16 * cellCount;
  const lanes = changetype<i32>(scratch);
  const totals = lanes + 512;
  const live = masks[cellCount];
  let possible = 0;
  for (let offset = 0; offset < cellsEnd; offset += 16) v128.store(totals + offset, i32x4.splat(0));
  for (let rest = live; rest; ) {
    const first = ctz(rest);
    rest &= ~(15 << first);
    const set = v128.load(sets + 4 * first);
    let once = i32x4.splat(0);
    let twice = once;
    let placed = once;
    let faults = isZero(v128.and(i32x4.splat(live >> first), i32x4(1, 2, 4, 8)));
    for (let index = 0; index < cellCount; index++) {
      const values = v128.and(v128.load32_splat(masks.addressOf(index)), set);
      const single = v128.and(values, isZero(withoutLowest(values)));
      faults = v128.or(faults, v128.and(placed, single));
      placed = v128.or(placed, single);
      twice = v128.or(twice, v128.and(once, values));
      once = v128.or(once, values);
      v128.store(lanes + 16 * index, v128.xor(values, single));
      v128.store(lanes + 16 * index, single, 1024);
    }
    faults = v128.or(faults, v128.xor(once, set));
    for (let offset = 0; offset < cellsEnd; offset += 16) {
      let values = v128.or(v128.andnot(v128.load(lanes + offset), placed), v128.load(lanes + offset, 1024));
      const hidden = v128.andnot(values, twice);
      values = v128.or(hidden, v128.and(values, isZero(hidden)));
      faults = v128.or(faults, v128.or(isZero(values), withoutLowest(hidden)));
      v128.store(lanes + offset, values);
    }
    const fits = isZero(faults);
    possible |= i32x4.bitmask(fits) << first;
    for (let offset = 0; offset < cellsEnd; offset += 16) {
      v128.store(
        totals + offset,
        v128.or(v128.load(totals + offset), v128.and(v128.load(lanes + offset), fits)),
      );
    }
    state.steps -= cellCount;
  }
  for (let index = 0; index < cellCount; index++) {
    const halves = load<i64>(totals + 16 * index) | load<i64>(totals + 16 * index, 8);
    supports[index] = i32(halves | (halves >> 32));
  }
  supports[cellCount] = possible;
  return possible !== 0;
}
