// Narrows domains and undoes that.
import { TRAIL_ENTRY_BYTES } from './layout';
import { Change, domains, latestChanges, propagated, state } from './memory';

const STEPS_PER_CHANGE = 8;

// Why a domain was narrowed, in one word:  | source: 27 | value: 5 |
// The source is a peer that took the value, or else the address of a record, which is larger than any variable.
export type Reason = i32;

/** For decisions, and what follows from the solutions that have been listed. */
export const NO_REASON: Reason = -1;

export function reasonOf(source: i32, valueIndex: i32 = 0): Reason {
  return (source << 5) | valueIndex;
}

export function sourceOf(reason: Reason): i32 {
  return reason >>> 5;
}

export function valueBitOf(reason: Reason): i32 {
  return 1 << (reason & 31);
}

/** The narrowing that would have emptied a domain. It is set only until the conflict is analysed. */
export let failedVariable = 0;
export let failedMask = 0;
export let failedReason: Reason = NO_REASON;

/** Keeps only the values of `mask`, which must remove some. Returns false, changing nothing, if it would remove all. */
export function narrow(variable: i32, mask: i32, reason: Reason): bool {
  const before = domains[variable];
  if (!(before & mask)) {
    failedVariable = variable;
    failedMask = mask;
    failedReason = reason;
    return false;
  }
  const change = changetype<Change>(state.trailEnd);
  state.trailEnd += TRAIL_ENTRY_BYTES;
  change.before = before;
  change.after = domains[variable] = before & mask;
  change.reason = reason;
  change.previous = latestChanges[variable];
  change.variable = u16(variable);
  change.level = u16(state.level);
  latestChanges[variable] = change;
  return true;
}

export function latestChange(): Change {
  return changetype<Change>(state.trailEnd - TRAIL_ENTRY_BYTES);
}

export function undoChange(): void {
  const change = latestChange();
  const variable: i32 = change.variable;
  domains[variable] = propagated[variable] = change.before;
  latestChanges[variable] = change.previous;
  state.trailEnd = changetype<i32>(change);
  state.steps -= STEPS_PER_CHANGE;
}

export function undoTo(level: i32): void {
  while (state.trailEnd > state.trailStart && i32(latestChange().level) > level) undoChange();
  state.trailPropagated = state.trailEnd;
  state.level = level;
  for (let offset = 0; offset < state.queueBytes; offset += 16)
    v128.store(state.queue + offset, i32x4.splat(0));
}
