import { inline } from 'builtins';
import { Clause, Watch } from './clause';
import { forced, holds, state, trail, watches } from './memory';
import { imply, place } from './trail';
import { not, Reason } from './variable';

const STEPS_PER_WATCH = 2;

/**
 * Draws every consequence of the trail, and returns a false clause, if any. Clauses and groups take turns: the
 * groups cost less, but running them first makes long chains of reasons, and 50% more conflicts.
 */
export function propagate(): Clause | null {
  while (true) {
    while (state.trailPropagated < state.trailLength) {
      const conflict = visitWatches(not(trail[state.trailPropagated++]));
      if (conflict) return conflict;
    }
    const end = state.forcedCount;
    if (state.forcedPicked === end) return null;
    while (state.forcedPicked < end) {
      const group = forced[state.forcedPicked++];
      if (!group.live) return group.members;
      if (!group.isSettled) place(group.first(group.live), changetype<Reason>(group.members));
    }
  }
}

/** Each clause that watches `falsified` is satisfied, watches another literal, forces one, or is false. */
function visitWatches(falsified: i32): Clause | null {
  let previous = changetype<Watch>(watches.addressOf(falsified));
  for (let watch = previous.next, next = watch; watch; watch = next) {
    // Fetched ahead of the branches below, so that it has arrived when one of them is mispredicted.
    next = watch.next;
    state.steps -= STEPS_PER_WATCH;
    if (!holds[watch.blocker]) {
      const clause = watch.clause;
      const other = clause.at(0) ^ clause.at(1) ^ falsified;
      watch.blocker = other;
      if (!holds[other]) {
        const index = inline.always(indexOfSubstitute(clause));
        if (index) {
          const substitute = clause.at(index);
          clause.put(0, other);
          clause.put(1, substitute);
          clause.put(index, falsified);
          previous.next = next;
          watch.next = watches[substitute];
          watches[substitute] = watch;
          continue;
        }
        if (holds[not(other)]) return clause;
        imply(other, changetype<Reason>(clause));
      }
    }
    previous = watch;
  }
  return null;
}

/** Where the clause has a literal that is neither watched nor false, or 0. */
function indexOfSubstitute(clause: Clause): i32 {
  const length: i32 = clause.length;
  for (let index = 2; index < length; index++) {
    if (!holds[not(clause.at(index))]) return index;
  }
  return 0;
}
