// Making literals hold, and taking them back. The groups' masks follow every change at once.
import { inline } from 'builtins';
import { bitOf, groupOf, SETTLED } from './group';
import { cells, holds, levelStarts, openCounts, ripe, state, trail } from './memory';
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

/** Takes a member out of a group. Returns the new length of the queue of ripe groups. */
function vacate(seat: i32, ripeCount: i32): i32 {
  const group = groupOf(seat);
  const live = group.live ^ bitOf(seat);
  group.live = live;
  // Always written and only sometimes kept: a branch here would be unpredictable.
  ripe[ripeCount] = group;
  return ripeCount + i32(popcnt(live) === 1);
}

function ruleOut(literal: i32, reason: Reason): void {
  const variable = inline.always(record(literal, reason));
  let ripeCount = state.ripeCount;
  ripeCount = inline.always(vacate(variable.seat(0), ripeCount));
  ripeCount = inline.always(vacate(variable.seat(1), ripeCount));
  ripeCount = inline.always(vacate(variable.seat(2), ripeCount));
  state.ripeCount = inline.always(vacate(variable.seat(3), ripeCount));
}

/** Rivals go at once, so a live candidate never has a rival that is placed. */
export function place(literal: i32, reason: Reason): void {
  const variable = inline.always(record(literal, reason));
  cells[variable.cell] = variable.value;
  for (let index = 0; index < GROUPS_PER_VARIABLE; index++) {
    const seat = variable.seat(index);
    const group = groupOf(seat);
    let rivals = group.live ^ bitOf(seat);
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
function restore(seat: i32, literal: i32): void {
  groupOf(seat).live ^= 1 << (seat | -i32(isPlacement(literal)));
}

/** `level` is lower than the present one. */
export function undoTo(level: i32): void {
  const start = levelStarts[level];
  const end = state.trailLength;
  for (let position = start; position < end; position++) {
    const literal: i32 = trail[position];
    const variable = Variable.of(literal);
    holds[literal] = false;
    inline.always(restore(variable.seat(0), literal));
    inline.always(restore(variable.seat(1), literal));
    inline.always(restore(variable.seat(2), literal));
    inline.always(restore(variable.seat(3), literal));
  }
  state.steps -= STEPS_PER_LITERAL * (end - start);
  state.trailLength = state.trailTold = start;
  state.ripeCount = state.ripePicked = 0;
  state.openCount = openCounts[level];
  state.level = level;
}
