// Chooses the next guess: a candidate that took part in many conflicts, and has few alternatives.
import { Table } from '../table';
import { MAX_VALUES } from './layout';
import { isSingle } from './masks';
import { activities, activityBounds, domains, state, usedValues } from './memory';
import { model } from './model';
import { bilocalValuesAt, findBilocalValues } from './nine/bilocals';

const ACTIVITY_PER_CONSTRAINT: f32 = 2;
/** How much more a cage's variable gains than a cell, and a variable's values than the variable. */
const CAGE_WEIGHT: f32 = 1.2;
const VALUE_WEIGHT: f32 = 6;
const INCREMENT_GROWTH: f32 = 1.01;
/** A search that is kept learning, to refute a puzzle, does best if it stays with single values of recent conflicts. */
const REFUTING_VALUE_WEIGHT: f32 = 30;
const REFUTING_INCREMENT_GROWTH: f32 = 1.05;
const MAX_INCREMENT: f32 = 1e20;
/** Keeps numbers from the slow subnormal range. */
const LEAST_ACTIVITY: f32 = 1e-10;

/** `chooseVariable` leaves here the value to try, as a mask. */
export let chosenValue = 0;

export function resetActivities(): void {
  state.activityIncrement = 1;
  state.valueActivities.clear(MAX_VALUES * model.variableCount);
  activityBounds.clear(model.variableCount);
  for (let variable = 0; variable < model.variableCount; variable++) {
    activities[variable] = 1 + ACTIVITY_PER_CONSTRAINT * f32(constraintCountOf(variable));
  }
}

function constraintCountOf(variable: i32): i32 {
  let count = 0;
  const bits = state.constraintBits + state.queueBytes * variable;
  for (let offset = 0; offset < state.queueBytes; offset += 4) count += popcnt(load<i32>(bits + offset));
  for (let arc = model.arcs[variable]; arc; arc = arc.next) count++;
  return count;
}

/** Rewards a variable, and shares a further reward among some of its values. */
export function bumpActivity(variable: i32, values: i32): void {
  const increment = state.activityIncrement * (variable < model.cellCount ? f32(1) : CAGE_WEIGHT);
  const count = f32(popcnt(values));
  activities[variable] += (increment * (count + 4)) / 5;
  const share = ((state.keepsLearning ? REFUTING_VALUE_WEIGHT : VALUE_WEIGHT) * increment) / count;
  let bound = activityBounds[variable];
  for (; values; values &= values - 1) {
    const index = MAX_VALUES * variable + ctz(values);
    const activity = state.valueActivities[index] + share;
    state.valueActivities[index] = activity;
    if (activity > bound) bound = activity;
  }
  activityBounds[variable] = bound;
}

/** Raising the increment has the same effect as lowering every activity. */
export function decayActivities(): void {
  state.activityIncrement *= state.keepsLearning ? REFUTING_INCREMENT_GROWTH : INCREMENT_GROWTH;
  if (state.activityIncrement < MAX_INCREMENT) return;
  state.activityIncrement /= MAX_INCREMENT;
  scaleDown(activities, model.variableCount);
  scaleDown(activityBounds, model.variableCount);
  scaleDown(state.valueActivities, MAX_VALUES * model.variableCount);
}

function scaleDown(table: Table<f32>, length: i32): void {
  for (let index = 0; index < length; index++) table[index] = table[index] / MAX_INCREMENT + LEAST_ACTIVITY;
}

/**
 * Scores each candidate by its activity, divided by the number of values in its cell; or by 2, if it is one of
 * only two places for its value in a house. Returns -1 if there is none. With `mustBeNew`, only the cells'
 * values that no solution has used are candidates.
 */
export function chooseVariable(mustBeNew: bool): i32 {
  const count = mustBeNew ? model.cellCount : model.variableCount;
  const isNine = model.sweptCount > 0;
  if (isNine) findBilocalValues();
  state.steps -= count;
  let best = -1;
  let most: f32 = 0;
  for (let variable = 0; variable < count; variable++) {
    const domain = domains[variable];
    const activity = activities[variable];
    // No score of this variable is above half of `bound`. Masking makes it 0 for a settled one, with no branch.
    const bound = reinterpret<f32>(
      reinterpret<i32>(activity + activityBounds[variable]) & -i32(!isSingle(domain)),
    );
    if (bound <= 2 * most) continue;
    const unused = state.wantsNewCandidates ? domain & ~usedValues[variable] : domain;
    if (mustBeNew && !unused) continue;
    const bilocal = isNine && variable < model.cellCount ? bilocalValuesAt(variable) : 0;
    const share = f32(1) / f32(popcnt(domain));
    let rest = unused ? unused : domain;
    if (bound * share <= most) rest &= bilocal;
    for (; rest; rest &= rest - 1) {
      const factor = select<f32>(0.5, share, (bilocal & rest & -rest) !== 0);
      const score = (activity + state.valueActivities[MAX_VALUES * variable + ctz(rest)]) * factor;
      if (score <= most) continue;
      most = score;
      best = variable;
      chosenValue = rest & -rest;
    }
  }
  return best;
}
