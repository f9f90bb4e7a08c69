// Where to guess: in a cell that has few candidates left and has had a part in many recent conflicts.
import { Group, groupOf } from './group';
import { blanks, state } from './memory';
import { Variable } from './variable';

/** Small beside a reward, but not 0, so that until the first conflict the fewest candidates decide. */
export const FIRST_ACTIVITY: f32 = 0.01;
const REWARD_GROWTH: f32 = 1.02;
const MAX_REWARD: f32 = 1e20;

/** Credits the cell of a placement that had a part in a conflict. */
export function reward(variable: Variable): void {
  groupOf(variable.seat(0)).activity += state.reward;
}

/** Raising the reward fades every activity at once. */
export function fadeActivities(): void {
  state.reward *= REWARD_GROWTH;
  if (state.reward < MAX_REWARD) return;
  state.reward /= MAX_REWARD;
  for (let index = 0; index < state.blankCount; index++) {
    blanks[index].activity = blanks[index].activity / MAX_REWARD + FIRST_ACTIVITY;
  }
}

/** A plain scan, since the scores change too often for a heap. It moves settled cells out of the next one's way. */
export function chooseCell(): Group | null {
  let best: Group | null = null;
  let bestScore: f32 = -1;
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
    const score = cell.activity / f32(count * count);
    if (score > bestScore) {
      bestScore = score;
      best = cell;
    }
  }
  state.openCount = openCount;
  return best;
}
