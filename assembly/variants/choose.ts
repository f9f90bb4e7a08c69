// Chooses the next guess: a variable that took part in many recent conflicts, and has few values left.
import { isSingle, lowestBit } from './masks';
import { activities, domains, lastValues, state, usedValues } from './memory';
import { model } from './model';

const INCREMENT_GROWTH: f32 = 1.02;
const MAX_INCREMENT: f32 = 1e20;

export function resetActivities(): void {
  state.activityIncrement = 1;
  for (let variable = 0; variable < model.variableCount; variable++) {
    activities[variable] = 1;
    lastValues[variable] = usedValues[variable] = 0;
  }
}

export function bumpActivity(variable: i32): void {
  activities[variable] += state.activityIncrement;
}

/** Raising the increment has the same effect as lowering every activity. */
export function decayActivities(): void {
  state.activityIncrement *= INCREMENT_GROWTH;
  if (state.activityIncrement < MAX_INCREMENT) return;
  state.activityIncrement /= MAX_INCREMENT;
  for (let variable = 0; variable < model.variableCount; variable++) {
    activities[variable] = activities[variable] / MAX_INCREMENT + 1e-10;
  }
}

/** Returns -1 if every variable has one value. With `mustBeNew`, it passes over those that have no unused value. */
export function chooseVariable(mustBeNew: bool): i32 {
  let best = -1;
  let most: f32 = 0;
  const count = mustBeNew ? model.cellCount : model.variableCount;
  state.steps -= count;
  for (let variable = 0; variable < count; variable++) {
    const domain = domains[variable];
    const score = select<f32>(0, activities[variable] / f32(popcnt(domain)), isSingle(domain));
    if (score <= most || (mustBeNew && !(domain & ~usedValues[variable]))) continue;
    most = score;
    best = variable;
  }
  return best;
}

/** The values to try first. */
export function chooseValues(variable: i32): i32 {
  let domain = domains[variable];
  if (state.wantsNewCandidates && domain & ~usedValues[variable]) domain &= ~usedValues[variable];
  return domain & lastValues[variable] ? lastValues[variable] : lowestBit(domain);
}
