// Conflict analysis: derives a clause that prevents the conflict. `blamed` holds removals that cannot all stand.
// The trail is undone change by change, and each blamed removal is replaced by its causes, until only one
// variable has any from the last level: the first "UIP".
import { bumpActivity } from '../choose';
import { CLAUSE, HOUSE, MODEL, TRAIL_ENTRY_BYTES } from '../layout';
import { blamed, blamedVariables, Change, latestChanges, propagated, rootDomains, state } from '../memory';
import {
  failedMask,
  failedReason,
  failedVariable,
  latestChange,
  Reason,
  sourceOf,
  undoChange,
  undoTo,
  valueBitOf,
} from '../trail';
import { Clause } from './clause';
import { explain, isFilter } from './explain';
import { forgetImplications, withoutImplied } from './minimize';

const NO_VARIABLE = -1;

// These are used only during a call of `analyze`.
let blamedCount = 0;
/** How many variables have a blamed removal from the present level. */
let pending = 0;

/**
 * Writes a clause that follows from the rules. Returns the level at which it forces its first literal, or -1 if
 * the conflict needs no decision above the floor.
 */
export function analyze(learned: Clause): i32 {
  blameConflict();
  // A filter's explanation may show that the conflict was already there at a lower level.
  while (state.level > state.floor && !resolveLevel()) undoTo(state.level - 1);
  const level = state.level > state.floor ? writeClause(learned, latestChange().variable) : -1;
  forgetBlame();
  return level;
}

/** Raises the activities as `analyze` would, and undoes part of the present level, whose reasons it needs. */
export function bumpCauses(): void {
  blameConflict();
  resolveLevel();
  forgetBlame();
}

function blameConflict(): void {
  blamedCount = 0;
  if (isFilter(failedReason)) {
    blameCauses(NO_VARIABLE, 0, failedReason);
  } else {
    blame(failedVariable, failedMask);
    blameCauses(failedVariable, rootDomains[failedVariable] & ~failedMask, failedReason);
  }
}

function forgetBlame(): void {
  for (let index = 0; index < blamedCount; index++) blamed[blamedVariables[index]] = 0;
}

/** The top bit of `blamed` says that the variable is in `blamedVariables`. */
const LISTED: i32 = 1 << 31;

function blame(variable: i32, values: i32): void {
  const before = blamed[variable];
  values &= rootDomains[variable] & ~before;
  if (!values) return;
  blamed[variable] = before | values | LISTED;
  blamedVariables[blamedCount] = variable;
  blamedCount += i32(!before);
  pending += i32((values & propagated[variable]) !== 0) & i32(!(before & propagated[variable]));
  bumpActivity(variable, values);
}

function blameCauses(variable: i32, values: i32, reason: Reason): void {
  const end = explain(state.causes, variable, values, reason);
  for (let cause = state.causes; cause < end; cause += 8) blame(load<i32>(cause), load<i32>(cause, 4));
  const clause = changetype<Clause>(sourceOf(reason));
  if (sourceOf(reason) >= state.clausesStart) clause.idleness = 0;
}

/** Stops at the UIP, which is then the latest change. Returns false if nothing of this level is to blame. */
function resolveLevel(): bool {
  // From here on, `propagated` holds the domains as they were when the level began.
  for (
    let address = state.trailEnd - TRAIL_ENTRY_BYTES;
    address >= state.trailStart;
    address -= TRAIL_ENTRY_BYTES
  ) {
    const change = changetype<Change>(address);
    if (i32(change.level) < state.level) break;
    propagated[change.variable] = change.before;
  }
  pending = 0;
  for (let index = 0; index < blamedCount; index++) {
    pending += i32((blamed[blamedVariables[index]] & propagated[blamedVariables[index]]) !== 0);
  }
  while (pending) {
    const change = latestChange();
    const variable: i32 = change.variable;
    const values = blamed[variable] & change.before;
    if (values && pending === 1) return true;
    const atStart = propagated[variable];
    undoChange();
    propagated[variable] = atStart;
    if (!values) continue;
    blamed[variable] &= ~(values | alsoRemovedBy(change.reason, variable));
    pending -= i32(!(blamed[variable] & atStart));
    blameCauses(variable, values, change.reason);
  }
  return false;
}

/** A hidden single or a clause also explains the values that had gone before it, at no cost. */
function alsoRemovedBy(reason: Reason, variable: i32): i32 {
  const clause = changetype<Clause>(sourceOf(reason));
  if (sourceOf(reason) < MODEL) return 0;
  if (clause.kind === HOUSE) return ~(valueBitOf(reason) | LISTED);
  return clause.kind === CLAUSE ? ~(clause.maskAt(i32(clause.variableAt(0) !== variable)) | LISTED) : 0;
}

/** Puts the UIP first, and second the literal that turned false last. Returns the level of that one. */
function writeClause(learned: Clause, first: i32): i32 {
  let length = 1;
  let deepest = 0;
  let levels: u64 = 0;
  learned.put(0, first, blamed[first] & ~LISTED);
  for (let index = 0; index < blamedCount; index++) {
    const variable = blamedVariables[index];
    if (variable === first) continue;
    let values = blamed[variable] & ~LISTED;
    // A search that will soon stop learning gains too little from shorter clauses.
    if (!state.mayBacktrack) values = withoutImplied(variable, values);
    if (!values) continue;
    let change = latestChanges[variable];
    while (!(change.before & values)) change = change.previous;
    levels |= u64(1) << change.level;
    learned.put(length++, variable, values);
    if (i32(change.level) <= deepest) continue;
    deepest = change.level;
    learned.swap(1, length - 1);
  }
  forgetImplications();
  learned.kind = CLAUSE;
  learned.length = u16(length);
  learned.glue = u8(popcnt(levels));
  learned.idleness = 0;
  return deepest;
}
