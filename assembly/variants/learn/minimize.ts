// Shortens a learned clause by dropping the removals that its others imply (Sörensson and Biere, 2009).
import { blamed, implied, latestChanges, notImplied, rootDomains, state } from '../memory';
import { model } from '../model';
import { NO_REASON, Reason } from '../trail';
import { explain, isFilter } from './explain';

/** How many reasons deep to look. */
export const MAX_DEPTH = 3;

export function withoutImplied(variable: i32, values: i32): i32 {
  let kept = values;
  for (let change = latestChanges[variable]; values; change = change.previous) {
    const removed = values & change.before;
    if (!removed) continue;
    values ^= removed;
    if (areCausesImplied(state.causes, variable, removed, change.reason, MAX_DEPTH)) kept ^= removed;
  }
  return kept;
}

export function forgetImplications(): void {
  implied.clear(model.variableCount);
  notImplied.clear(model.variableCount);
}

function areCausesImplied(top: i32, variable: i32, values: i32, reason: Reason, depth: i32): bool {
  if (!depth || reason === NO_REASON || isFilter(reason)) return false;
  const end = explain(top, variable, values, reason);
  state.steps -= (end - top) >> 2;
  for (let cause = top; cause < end; cause += 8) {
    if (!isImplied(end, load<i32>(cause), load<i32>(cause, 4), depth - 1)) return false;
  }
  return true;
}

function isImplied(top: i32, variable: i32, values: i32, depth: i32): bool {
  values &= rootDomains[variable] & ~blamed[variable] & ~implied[variable];
  if (values & notImplied[variable]) return false;
  for (let change = latestChanges[variable]; values; change = change.previous) {
    const removed = values & change.before;
    if (!removed) continue;
    values ^= removed;
    if (!areCausesImplied(top, variable, removed, change.reason, depth)) {
      notImplied[variable] |= removed;
      return false;
    }
    implied[variable] |= removed;
  }
  return true;
}
