// A search may have a limit on the total cost of its options. They are then numbered from cheapest to costliest, so
// the ones that no longer fit are the highest bits of the live set.
import { get, set } from '../links/memory';
import { COST, COST_LIMIT, LIVE, SPENT } from './layout';
import { lowest, setWord, word } from './sets';

/** Adds an option's cost to that of its frame, and removes the child's options that would pass the limit. */
export function removeCostly(option: i32, frame: i32, child: i32, options: i32, words: i32): void {
  const spent = get(frame + SPENT) + get(option + COST);
  set(child + SPENT, spent);
  const left = get(COST_LIMIT) - spent;
  for (let index = words - 1; index >= 0; index--) {
    let bits = word(child + LIVE, index);
    if (bits === 0) continue;
    const first = options + 4 * 64 * index;
    if (get(get(first + 4 * lowest(bits)) + COST) > left) {
      setWord(child + LIVE, index, 0);
      continue;
    }
    for (let top = highest(bits); get(get(first + 4 * top) + COST) > left; top = highest(bits))
      bits ^= u64(1) << u64(top);
    setWord(child + LIVE, index, bits);
    return;
  }
}

function highest(bits: u64): i32 {
  return 63 - i32(clz(bits));
}
