// Chooses the next guess: the candidate that took part in the most recent conflicts, as in Chaff and MiniSat.
import { Group, groupOf } from './group';
import { MAX_CELLS } from './layout';
import { likeliestIn } from './likelihood';
import { blanks, state } from './memory';
import { FIRST_LITERAL, not, Variable } from './variable';

const INCREMENT_GROWTH: f32 = 1.015;
const MAX_INCREMENT: f32 = 1e20;
/** Below this, an activity counts as 0. */
const LEAST_ACTIVITY: f32 = 1e-10;

export function bumpActivity(variable: Variable): void {
  variable.activity += state.activityIncrement;
  const cell = groupOf(variable.membership(0));
  cell.mostActivity = max(cell.mostActivity, variable.activity);
}

/** Raising the increment has the same effect as lowering every activity. */
export function decayActivities(): void {
  state.activityIncrement *= INCREMENT_GROWTH;
  if (state.activityIncrement < MAX_INCREMENT) return;
  state.activityIncrement /= MAX_INCREMENT;
  for (let literal = FIRST_LITERAL; literal < state.literalsEnd; literal += 2) {
    Variable.of(literal).activity = scaledDown(Variable.of(literal).activity);
  }
  for (let index = 0; index < state.blankCount; index++) {
    blanks[index].mostActivity = scaledDown(blanks[index].mostActivity);
  }
}

function scaledDown(activity: f32): f32 {
  return activity < LEAST_ACTIVITY * MAX_INCREMENT ? 0 : activity / MAX_INCREMENT;
}

/**
 * The literal to try next, or 0 if the board is full. The most active candidate is placed if it is the likeliest
 * of its cell, and otherwise ruled out, which risks little. If none is active, it fills the cell with the
 * fewest candidates.
 */
export function chooseLiteral(): i32 {
  dropSettledCells();
  if (!state.openCount) return 0;
  const active = mostActiveCandidate();
  if (!active) return likeliestIn(cellWithFewestCandidates());
  const likeliest = likeliestIn(groupOf(Variable.of(active).membership(0)));
  // Each placement fills a cell, so capping the other decisions keeps the levels within `MAX_LEVELS`.
  return active === likeliest || state.level >= MAX_CELLS ? likeliest : not(active);
}

function dropSettledCells(): void {
  let openCount = state.openCount;
  state.steps -= openCount;
  for (let index = openCount - 1; index >= 0; index--) {
    const cell = blanks[index];
    if (!cell.isSettled) continue;
    blanks[index] = blanks[--openCount];
    blanks[openCount] = cell;
  }
  state.openCount = openCount;
}

/** A plain scan, since the scores change too often for a heap. */
function mostActiveCandidate(): i32 {
  let best = 0;
  let most: f32 = 0;
  for (let index = state.openCount - 1; index >= 0; index--) {
    const cell = blanks[index];
    if (cell.mostActivity <= most) continue;
    for (let rest = cell.live; rest; rest &= rest - 1) {
      const activity = Variable.of(cell.first(rest)).activity;
      if (activity <= most) continue;
      most = activity;
      best = cell.first(rest);
    }
  }
  return best;
}

function cellWithFewestCandidates(): Group {
  let best = blanks[0];
  for (let index = state.openCount - 1; index > 0 && popcnt(best.live) > 2; index--) {
    if (popcnt(blanks[index].live) < popcnt(best.live)) best = blanks[index];
  }
  return best;
}
