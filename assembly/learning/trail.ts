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

function ruleOut(literal: i32, reason: Reason): void {
  const variable = inline.always(record(literal, reason));
  let ripeCount = state.ripeCount;
  for (let index = 0; index < GROUPS_PER_VARIABLE; index++) {
    const seat = variable.seat(index);
    const group = groupOf(seat);
    const live = group.live ^ bitOf(seat);
    group.live = live;
    // Always written and only sometimes kept: a branch here would be unpredictable.
    ripe[ripeCount] = group;
    ripeCount += i32(popcnt(live) === 1);
  }
  state.ripeCount = ripeCount;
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

export function decide(placement: i32): void {
  levelStarts[state.level] = state.trailLength;
  openCounts[state.level++] = state.openCount;
  place(placement, NO_REASON);
}

export function latestDecision(): i32 {
  return trail[levelStarts[state.level - 1]];
}

/** `level` is lower than the present one. */
export function undoTo(level: i32): void {
  const start = levelStarts[level];
  const end = state.trailLength;
  for (let position = start; position < end; position++) {
    const literal: i32 = trail[position];
    const variable = Variable.of(literal);
    holds[literal] = false;
    for (let index = 0; index < GROUPS_PER_VARIABLE; index++) {
      const seat = variable.seat(index);
      groupOf(seat).live ^= select(SETTLED, bitOf(seat), isPlacement(literal));
    }
  }
  state.steps -= STEPS_PER_LITERAL * (end - start);
  state.trailLength = state.trailTold = start;
  state.ripeCount = state.ripePicked = 0;
  state.openCount = openCounts[level];
  state.level = level;
}
