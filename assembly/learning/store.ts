// The learned clauses, end to end, with their watches growing down towards them. Every one follows from the
// rules, so any may be forgotten, and the store never needs more room than it was given.
import { Clause, Watch } from './clause';
import { scratch, state, trail, watches } from './memory';
import { NO_REASON, Variable } from './variable';

const WORST_RANK = 63;

/** Where the next clause is written. */
export function nextClause(): Clause {
  return changetype<Clause>(state.clausesEnd);
}

/** Whether a clause with a literal of every variable, and its watches, might not fit. */
export function isStoreFull(): bool {
  return (
    state.watchesStart - state.clausesEnd < offsetof<Clause>() + state.literalsEnd + 2 * offsetof<Watch>()
  );
}

/** Keeps the clause at `nextClause`, which has two literals or more. */
export function keepNextClause(): void {
  const clause = nextClause();
  state.clausesEnd += clause.bytes;
  for (let index = 0; index < 2; index++) {
    state.watchesStart -= offsetof<Watch>();
    const watch = changetype<Watch>(state.watchesStart);
    watch.clause = clause;
    watch.blocker = clause.at(1 - index);
    watch.next = watches[clause.at(index)];
    watches[clause.at(index)] = watch;
  }
}

/** Forgets the worse half of the store. The search must be at its floor, where no reason is needed again. */
export function reduceStore(): void {
  for (let position = 0; position < state.trailLength; position++) {
    Variable.of(trail[position]).reason = NO_REASON;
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
    address += clause.bytes;
    if (rank === border) excess -= clause.bytes;
    if (rank > border || (rank === border && excess + clause.bytes > 0)) continue;
    clause.idleness++;
    memory.copy(state.clausesEnd, changetype<i32>(clause), clause.bytes);
    keepNextClause();
  }
  state.steps -= end - state.clausesStart;
}

export function emptyStore(): void {
  state.clausesEnd = state.clausesStart;
  state.watchesStart = state.watchesEnd;
  watches.clear(state.literalsEnd);
}

/** Lower is better. Glue is Audemard and Simon's measure, from Glucose (2009). */
function rankOf(clause: Clause): i32 {
  return min(i32(clause.glue) + i32(clause.idleness), WORST_RANK);
}
