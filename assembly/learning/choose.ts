// Where to guess: in the cell of a candidate that has had a part in many recent conflicts, and has few rivals there.
import { Group, groupOf } from './group';
import { blanks, state } from './memory';
import { FIRST_LITERAL, Variable } from './variable';

/** Small beside a reward, but not 0, so that until the first conflict the fewest candidates decide. */
export const LEAST_ACTIVITY: f32 = 0.01;
const REWARD_GROWTH: f32 = 1.015;
const MAX_REWARD: f32 = 1e20;

export function reward(variable: Variable): void {
  variable.activity += state.reward;
  const cell = groupOf(variable.seat(0));
  cell.mostActivity = max(cell.mostActivity, variable.activity);
}

/** Raising the reward fades every activity at once. */
export function fadeActivities(): void {
  state.reward *= REWARD_GROWTH;
  if (state.reward < MAX_REWARD) return;
  state.reward /= MAX_REWARD;
  for (let literal = FIRST_LITERAL; literal < state.literalsEnd; literal += 2) {
    Variable.of(literal).activity = scaledDown(Variable.of(literal).activity);
  }
  for (let index = 0; index < state.blankCount; index++) {
    blanks[index].mostActivity = scaledDown(blanks[index].mostActivity);
  }
}

function scaledDown(activity: f32): f32 {
  return activity / MAX_REWARD + LEAST_ACTIVITY;
}

/** A plain scan, since the scores change too often for a heap. It moves settled cells out of the next one's way. */
export function chooseCell(): Group | null {
  let best: Group | null = null;
  let bestScore: f32 = 0;
  let openCount = state.openCount;
  state.steps -= openCount;
  for (let index = openCount - 1; index >= 0; index--) {
    const cell = blanks[index];
    if (cell.isSettled) {
      blanks[index] = blanks[--openCount];
      blanks[openCount] = cell;
      continue;
    }
    const count = popcnt(cell.live);
    const crowding = f32(count * count);
    if (cell.mostActivity / crowding <= bestScore) continue;
    const score = mostLiveActivity(cell) / crowding;
    if (score > bestScore) {
      bestScore = score;
      best = cell;
    }
  }
  state.openCount = openCount;
  return best;
}

function mostLiveActivity(cell: Group): f32 {
  let most: f32 = 0;
  for (let rest = cell.live; rest; rest &= rest - 1) most = max(most, Variable.of(cell.first(rest)).activity);
  return most;
}
