// Detects cases such as eleven values that have only ten cells left. Clause learning needs exponential time to
// refute them (Haken, 1985), but a bipartite matching does it at once.
//
// Take two kinds of group, say cells and values-in-rows. Every variable is in one group of each kind, so a
// solution pairs the groups of one kind with those of the other. If there is no such pairing, there is no solution.
import { Group, groupOf, SETTLED } from './group';
import { firstGroup, isGroup, state } from './memory';
import { GROUPS_PER_VARIABLE, Variable } from './variable';

const STEPS_PER_VISIT = 4;

/** Whether every two kinds of group can be paired off. Nothing may be waiting to propagate. */
export function hasPerfectMatchings(): bool {
  for (let right = 1; right < GROUPS_PER_VARIABLE; right++) {
    for (let left = 0; left < right; left++) if (!hasPerfectMatching(left, right)) return false;
  }
  return true;
}

/** A kind is an index into each variable's memberships. */
function hasPerfectMatching(left: i32, right: i32): bool {
  for (let group = firstGroup(); isGroup(group); group = group.next) group.mate = group.visit = 0;
  let visit: u16 = 0;
  for (let group = firstGroup(); isGroup(group); group = group.next) {
    const isLeft = groupAt(group.members.at(0), left) === group;
    if (isLeft && !findMate(group, left, right, ++visit)) return false;
  }
  return true;
}

/** Takes a free mate, or one whose partner can find another (Kuhn's augmenting paths). */
function findMate(group: Group, left: i32, right: i32, visit: u16): bool {
  for (let rest = group.live & ~SETTLED; rest; rest &= rest - 1) {
    const literal = group.first(rest);
    const other = groupAt(literal, right);
    state.steps -= STEPS_PER_VISIT;
    if (other.visit === visit) continue;
    other.visit = visit;
    if (!other.mate || findMate(groupAt(other.mate, left), left, right, visit)) {
      other.mate = u16(literal);
      return true;
    }
  }
  return false;
}

function groupAt(literal: i32, kind: i32): Group {
  return groupOf(Variable.of(literal).membership(kind));
}
