// Draws every consequence of the trail. Peers, pairs and clauses see each change at once. The other constraints
// take turns in a ring, which gives a costly one several changes to work on. A sweep starts each round.
import { inline } from 'builtins';
import { filter } from './filters/filter';
import { propagateHouse, propagateRequiredValues } from './houses';
import { HOUSE, REQUIRED_VALUES, TRAIL_ENTRY_BYTES } from './layout';
import { visitWatches } from './learn/watches';
import { isSingle, rowsMeeting } from './masks';
import {
  Change,
  domains,
  masks,
  peerLists,
  propagated,
  scratch,
  state,
  supports,
  unsweptPeerLists,
} from './memory';
import { Constraint, model } from './model';
import { sweep } from './nine/sweep';
import { narrow, reasonOf } from './trail';

/** Returns false at a conflict. */
export function propagate(): bool {
  let next = 0;
  /** Where the trail ended after the last sweep. */
  let swept = 0;
  while (true) {
    while (state.trailPropagated < state.trailEnd) {
      const variable: i32 = changetype<Change>(state.trailPropagated).variable;
      state.trailPropagated += TRAIL_ENTRY_BYTES;
      if (domains[variable] !== propagated[variable] && !propagateVariable(variable)) return false;
    }
    if (state.isSweeping && swept !== state.trailEnd && !next) {
      if (!sweep()) return false;
      swept = state.trailEnd;
      continue;
    }
    const number = takeFromQueue(state.isSweeping ? max(next, model.sweptCount) : next);
    if (number < 0 && !next) return true;
    next = number + 1;
    if (!next) continue;
    const constraint = model.constraints[number];
    if (!propagateConstraint(constraint)) return false;
  }
}

function propagateVariable(variable: i32): bool {
  const domain = domains[variable];
  const before = propagated[variable];
  propagated[variable] = domain;
  const bytes = state.queueBytes;
  const bits = state.constraintBits + bytes * variable;
  for (let offset = 0; offset < bytes; offset += 16) {
    v128.store(state.queue + offset, v128.or(v128.load(state.queue + offset), v128.load(bits + offset)));
  }
  if (isSingle(domain) && !removeFromPeers(variable, domain)) return false;
  const size = model.size;
  for (let arc = model.arcs[variable]; arc; arc = arc.next) {
    const rows = arc.sourcesOf;
    const allowed = inline.always(rowsMeeting(rows, size, domain));
    state.steps--;
    if (domains[arc.target] & ~allowed && !narrow(arc.target, allowed, reasonOf(changetype<i32>(arc))))
      return false;
  }
  return state.isSweeping || visitWatches(variable, before, domain);
}

function removeFromPeers(cell: i32, bit: i32): bool {
  const valueIndex = ctz(bit);
  const end = peerLists[cell + 1];
  const reason = reasonOf(cell, valueIndex);
  let count = 0;
  for (
    let address = state.isSweeping ? unsweptPeerLists[cell] : peerLists[cell];
    address < end;
    address += 2
  ) {
    const peer: i32 = load<u16>(address);
    // Always written and only sometimes kept: a branch here would be unpredictable.
    scratch[count] = peer;
    count += (domains[peer] >> valueIndex) & 1;
  }
  for (let index = 0; index < count; index++) {
    const peer = scratch[index];
    if (!inline.always(narrow(peer, ~bit, reason))) return false;
  }
  return true;
}

/** The number of the first waiting constraint from `first` on, or -1. */
function takeFromQueue(first: i32): i32 {
  for (
    let offset = (first >> 6) << 3, wanted: u64 = u64(-1) << first;
    offset < state.queueBytes;
    offset += 8, wanted = -1
  ) {
    const bits = load<u64>(state.queue + offset);
    const number = ctz(bits & wanted);
    if (number === 64) continue;
    store<u64>(state.queue + offset, bits ^ (u64(1) << number));
    return 8 * offset + i32(number);
  }
  return -1;
}

function propagateConstraint(constraint: Constraint): bool {
  const length = constraint.length;
  state.steps -= length;
  if (constraint.kind === HOUSE) return propagateHouse(constraint);
  if (constraint.kind === REQUIRED_VALUES) return propagateRequiredValues(constraint);
  for (let index = 0; index < length; index++) masks[index] = domains[constraint.at(index)];
  const reason = reasonOf(changetype<i32>(constraint));
  if (!filter(constraint)) return narrow(constraint.at(0), 0, reason);
  for (let index = 0; index < length; index++) {
    const variable = constraint.at(index);
    if (domains[variable] & ~supports[index] && !narrow(variable, supports[index], reason)) return false;
  }
  return true;
}
