import { Clause } from './clause';

/**
 * Candidates of which exactly one is placed: those of a cell, or those of one value in one house. A general
 * SAT solver needs a clause for each pair of them. Here one word does that work:
 *
 *          31          4 3 2 1 0
 *   live    0  0 … 0   1 0 0 1 1    members 0, 1 and 4 are not ruled out
 *           0  0 … 0   0 0 0 1 0    forced: member 1 must be placed
 *           1  0 … 0   0 0 0 1 0    settled: member 1 is placed
 *           0  0 … 0   0 0 0 0 0    a conflict
 */
@unmanaged
export class Group {
  live!: i32;
  /** For the group of a cell: the greatest activity of any member, live or not. */
  mostActivity!: f32;
  /** For pigeonhole.ts: the member through which it is paired, and the latest search that visited it. */
  mate!: u16;
  visit!: u16;

  /** The members, as the clause "one of these is placed". It is the reason when the last is forced. */
  @inline
  get members(): Clause {
    return changetype<Clause>(changetype<i32>(this) + offsetof<Group>());
  }

  /** Groups lie end to end, each at a whole word. */
  @inline
  get next(): Group {
    return changetype<Group>((changetype<i32>(this.members) + this.members.bytes + 3) & ~3);
  }

  @inline
  get isSettled(): bool {
    return this.live < 0;
  }

  /** The placement of the member with the lowest bit in `mask`. */
  @inline
  first(mask: i32): i32 {
    return this.members.at(ctz(mask));
  }
}

export const SETTLED: i32 = 1 << 31;

// A membership is a variable's place in one group, in one word:  | the group's address: 27 | member: 5 |

export function membershipIn(group: i32, member: i32): i32 {
  return (group << 5) | member;
}

export function groupOf(membership: i32): Group {
  return changetype<Group>(membership >>> 5);
}

export function memberOf(membership: i32): i32 {
  return membership & 31;
}

export function bitOf(membership: i32): i32 {
  return 1 << memberOf(membership);
}
