// Assigns literals and undoes them. The groups' masks are updated with every change.
import { inline } from 'builtins';
import { bitOf, groupOf, SETTLED } from './group';
import { cells, forced, holds, levelStarts, openCounts, state, trail } from './memory';
import { GROUPS_PER_VARIABLE, isPlacement, NO_REASON, not, Reason, Variable } from './variable';

const STEPS_PER_LITERAL = 8;

function record(literal: i32, reason: Reason): Variable {
  const variable = Variable.of(literal);
  variable.reason = reason;
  variable.level = u16(state.level);
  holds[literal] = true;
  trail[state.trailLength++] = u16(literal);
  return variable;
}

/** Takes a member out of a group. Returns the new length of the queue of forced groups. */
function removeMember(membership: i32, forcedCount: i32): i32 {
  const group = groupOf(membership);
  const live = group.live ^ bitOf(membership);
  group.live = live;
  // Always written and only sometimes kept: a branch here would be unpredictable.
  forced[forcedCount] = group;
  return forcedCount + i32(popcnt(live) === 1);
}

function ruleOut(literal: i32, reason: Reason): void {
  const variable = inline.always(record(literal, reason));
  let forcedCount = state.forcedCount;
  forcedCount = inline.always(removeMember(variable.membership(0), forcedCount));
  forcedCount = inline.always(removeMember(variable.membership(1), forcedCount));
  forcedCount = inline.always(removeMember(variable.membership(2), forcedCount));
  state.forcedCount = inline.always(removeMember(variable.membership(3), forcedCount));
}

/** Rules out the other members of its groups (its rivals) at once, so no live candidate has a placed rival. */
export function place(literal: i32, reason: Reason): void {
  const variable = inline.always(record(literal, reason));
  cells[variable.cell] = variable.value;
  for (let index = 0; index < GROUPS_PER_VARIABLE; index++) {
    const membership = variable.membership(index);
    const group = groupOf(membership);
    let rivals = group.live ^ bitOf(membership);
    group.live |= SETTLED;
    for (; rivals; rivals &= rivals - 1) inline.always(ruleOut(not(group.first(rivals)), literal));
  }
}

/** Neither `literal` nor its opposite holds yet. */
export function imply(literal: i32, reason: Reason): void {
  if (isPlacement(literal)) place(literal, reason);
  else ruleOut(literal, reason);
}

export function decide(literal: i32): void {
  levelStarts[state.level] = state.trailLength;
  openCounts[state.level++] = state.openCount;
  imply(literal, NO_REASON);
}

export function latestDecision(): i32 {
  return trail[levelStarts[state.level - 1]];
}

/** Undoes what `literal` did to a group: a placement settled it, and a ruling out took a member. */
function restore(membership: i32, literal: i32): void {
  groupOf(membership).live ^= 1 << (membership | -i32(isPlacement(literal)));
}

/** `level` is lower than the present one. */
export function undoTo(level: i32): void {
  const start = levelStarts[level];
  const end = state.trailLength;
  for (let position = start; position < end; position++) {
    const literal: i32 = trail[position];
    const variable = Variable.of(literal);
    holds[literal] = false;
    inline.always(restore(variable.membership(0), literal));
    inline.always(restore(variable.membership(1), literal));
    inline.always(restore(variable.membership(2), literal));
    inline.always(restore(variable.membership(3), literal));
  }
  state.steps -= STEPS_PER_LITERAL * (end - start);
  state.trailLength = state.trailPropagated = start;
  state.forcedCount = state.forcedPicked = 0;
  state.openCount = openCounts[level];
  state.level = level;
}
