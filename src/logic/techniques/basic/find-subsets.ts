import { countValues } from '../../../board/value-masks.js';

/** Some members of a list of sets, as a mask of their indexes, and the union of those sets. */
export interface Subset {
  members: number;
  union: number;
}

/**
 * Every choice of `count` non-empty sets whose union has at most `span` elements. This is the pigeonhole
 * principle behind half the techniques: n cells with n values between them are a naked subset, n values with
 * n cells a hidden one, n rows with a value in n columns a fish, and n cells with n + 1 values almost locked.
 */
export function narrowSubsets(sets: ArrayLike<number>, count: number, span: number): Subset[] {
  const found: Subset[] = [];
  let usable = 0;
  for (let index = 0; index < sets.length; index++) {
    if (sets[index] !== 0 && countValues(sets[index]) <= span) usable |= 1 << index;
  }
  if (countValues(usable) >= count) extend(sets, usable, count, span, 0, 0, found);
  return found;
}

function extend(
  sets: ArrayLike<number>,
  usable: number,
  missing: number,
  span: number,
  members: number,
  union: number,
  found: Subset[],
): void {
  for (let rest = usable; countValues(rest) >= missing; ) {
    const member = rest & -rest;
    rest ^= member;
    const wider = union | sets[31 - Math.clz32(member)];
    if (countValues(wider) > span) continue;
    if (missing === 1) found.push({ members: members | member, union: wider });
    else extend(sets, rest, missing - 1, span, members | member, wider, found);
  }
}
