// A clause can force nothing while two of its literals are not false, so only its first two are watched
// (Moskewicz and others, Chaff, 2001). Each variable has one list, with the masks apart so that SIMD can scan them:
//
//   | a mask for each watch … | a Watch for each … |
import { domains, state, watchCapacities, watchCounts, watchLists } from '../memory';
import { narrow, reasonOf } from '../trail';
import { Clause } from './clause';

@unmanaged
class Watch {
  clause: Clause = changetype<Clause>(0);
  /** Another literal of the clause. If it holds, the clause need not even be fetched. */
  blocker!: i32;
  blockerMask!: i32;
}

/** How many masks are scanned at once. Capacities are multiples of it. */
const BLOCK = 16;
const STEPS_PER_WATCH = 4;

function watchAt(list: i32, capacity: i32, index: i32): Watch {
  return changetype<Watch>(list + 4 * capacity + offsetof<Watch>() * index);
}

/** Watches the clause's literal 0 or 1. With no room it does nothing, which only makes the clause less useful. */
export function watch(clause: Clause, index: i32): void {
  const variable = clause.variableAt(index);
  const count = watchCounts[variable];
  if (count === watchCapacities[variable] && !growList(variable)) return;
  watchCounts[variable] = count + 1;
  store<i32>(watchLists[variable] + 4 * count, clause.maskAt(index));
  const added = watchAt(watchLists[variable], watchCapacities[variable], count);
  added.clause = clause;
  added.blocker = clause.variableAt(1 - index);
  added.blockerMask = clause.maskAt(1 - index);
}

function growList(variable: i32): bool {
  const count = watchCounts[variable];
  const capacity = max(2 * count, BLOCK);
  const list = state.watchesStart - (4 + offsetof<Watch>()) * capacity;
  if (list < state.clausesEnd) return false;
  memory.copy(list, watchLists[variable], 4 * count);
  memory.copy(list + 4 * capacity, watchLists[variable] + 4 * count, offsetof<Watch>() * count);
  watchLists[variable] = state.watchesStart = list;
  watchCapacities[variable] = capacity;
  return true;
}

/** All ones in the lanes whose mask met the domain `before` and does not meet the one `after`. */
function turnedFalse(address: i32, before: v128, after: v128): v128 {
  const literals = v128.load(address);
  const zero = i32x4.splat(0);
  return v128.andnot(i32x4.eq(v128.and(literals, after), zero), i32x4.eq(v128.and(literals, before), zero));
}

/** Visits the clauses whose watched literal of `variable` has just turned false. Returns false at a conflict. */
export function visitWatches(variable: i32, before: i32, after: i32): bool {
  const list = watchLists[variable];
  const capacity = watchCapacities[variable];
  const old = i32x4.splat(before);
  const now = i32x4.splat(after);
  // From the end, so that a watch that leaves can be replaced by one that has been seen.
  for (let end = watchCounts[variable]; end > 0; ) {
    const first = (end - 1) & -BLOCK;
    const address = list + 4 * first;
    const low = i16x8.narrow_i32x4_s(turnedFalse(address, old, now), turnedFalse(address + 16, old, now));
    const high = i16x8.narrow_i32x4_s(
      turnedFalse(address + 32, old, now),
      turnedFalse(address + 48, old, now),
    );
    let hits = i8x16.bitmask(i8x16.narrow_i16x8_s(low, high)) & ((1 << (end - first)) - 1);
    end = first;
    state.steps--;
    while (hits) {
      const lane = 31 - clz(hits);
      hits ^= 1 << lane;
      const hit = watchAt(list, capacity, first + lane);
      if (!(domains[hit.blocker] & ~hit.blockerMask)) continue;
      state.steps -= STEPS_PER_WATCH;
      const clause = hit.clause;
      clause.swap(1, i32(clause.variableAt(0) !== variable));
      const other = clause.variableAt(0);
      const mask = clause.maskAt(0);
      hit.blocker = other;
      hit.blockerMask = mask;
      if (!(domains[other] & ~mask)) continue;
      const substitute = indexOfSubstitute(clause);
      if (!substitute) {
        if (!narrow(other, mask, reasonOf(changetype<i32>(clause)))) return false;
        continue;
      }
      if (!(domains[clause.variableAt(substitute)] & ~clause.maskAt(substitute))) {
        hit.blocker = clause.variableAt(substitute);
        hit.blockerMask = clause.maskAt(substitute);
        continue;
      }
      clause.swap(1, substitute);
      watch(clause, 1);
      const last = watchCounts[variable] - 1;
      watchCounts[variable] = last;
      store<i32>(address + 4 * lane, load<i32>(list + 4 * last));
      const moved = watchAt(list, capacity, last);
      hit.clause = moved.clause;
      hit.blocker = moved.blocker;
      hit.blockerMask = moved.blockerMask;
    }
  }
  return true;
}

/** Where the clause has a literal that is neither watched nor false, or 0. */
function indexOfSubstitute(clause: Clause): i32 {
  const length: i32 = clause.length;
  for (let index = 2; index < length; index++) {
    if (domains[clause.variableAt(index)] & clause.maskAt(index)) return index;
  }
  return 0;
}
