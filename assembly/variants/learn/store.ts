// The learned clauses, end to end. Every one follows from the rules, so any may be forgotten, and the store never
// needs more room than it was given.
import { TRAIL_ENTRY_BYTES } from '../layout';
import { Change, scratch, state, watchCapacities, watchCounts } from '../memory';
import { model } from '../model';
import { NO_REASON } from '../trail';
import { Clause } from './clause';
import { watch } from './watches';

const WORST_RANK = 63;

/** Where the next clause is written. */
export function nextClause(): Clause {
  return changetype<Clause>(state.clausesEnd);
}

/** Whether a clause with a literal of every variable might not fit. */
export function isStoreFull(): bool {
  return state.watchesStart - state.clausesEnd < offsetof<Clause>() + 8 * model.variableCount;
}

/** Keeps the clause at `nextClause`, which has two literals or more. */
export function keepNextClause(): void {
  const clause = nextClause();
  state.clausesEnd += clause.bytes;
  watch(clause, 0);
  watch(clause, 1);
}

export function emptyStore(): void {
  state.clausesEnd = state.clausesStart;
  state.watchesStart = state.memoryEnd;
  watchCounts.clear(model.variableCount);
  watchCapacities.clear(model.variableCount);
}

/** Forgets the worse half of the store. The search must be at its floor, where no reason is needed again. */
export function reduceStore(): void {
  for (let address = state.trailStart; address < state.trailEnd; address += TRAIL_ENTRY_BYTES) {
    changetype<Change>(address).reason = NO_REASON;
  }
  const end = state.clausesEnd;
  scratch.clear(WORST_RANK + 1);
  for (let address = state.clausesStart; address < end; address += changetype<Clause>(address).bytes) {
    scratch[rankOf(changetype<Clause>(address))] += changetype<Clause>(address).bytes;
  }
  // Clauses ranked better than `border` are kept. Of that rank, the oldest `excess` bytes are dropped.
  let border = -1;
  let excess = (state.clausesStart - end) / 2;
  while (excess < 0) excess += scratch[++border];

  emptyStore();
  for (let address = state.clausesStart; address < end; ) {
    const clause = changetype<Clause>(address);
    const rank = rankOf(clause);
    const bytes = clause.bytes;
    address += bytes;
    if (rank === border) excess -= bytes;
    if (rank > border || (rank === border && excess + bytes > 0)) continue;
    clause.idleness = u8(min(i32(clause.idleness) + 1, WORST_RANK));
    memory.copy(state.clausesEnd, changetype<i32>(clause), bytes);
    state.clausesEnd += bytes;
  }
  // Only now, since the lists of watches may grow into the room that the clauses have left.
  for (
    let address = state.clausesStart;
    address < state.clausesEnd;
    address += changetype<Clause>(address).bytes
  ) {
    watch(changetype<Clause>(address), 0);
    watch(changetype<Clause>(address), 1);
  }
  state.steps -= (end - state.clausesStart) >> 3;
}

/** Lower is better. Glue is Audemard and Simon's measure, from Glucose (2009). */
function rankOf(clause: Clause): i32 {
  return min(i32(clause.glue) + i32(clause.idleness), WORST_RANK);
}
