// A variable is a candidate that the givens leave: this value in this cell. Variable v has two literals:
// 2v says that the candidate is placed, and 2v + 1 that it is ruled out.
import { HOUSES_PER_CELL, VARIABLES } from './layout';

export const FIRST_LITERAL = 2;
export const GROUPS_PER_VARIABLE = 1 + HOUSES_PER_CELL;

export function not(literal: i32): i32 {
  return literal ^ 1;
}

export function isPlacement(literal: i32): bool {
  return !(literal & 1);
}

/** Why a literal holds: `NO_REASON`, the placement of a rival, or the address of a clause that forced it. */
export type Reason = i32;

export const NO_REASON: Reason = 0;

/** Clauses lie past the variables, so their addresses are larger than any literal. */
export function isClause(reason: Reason): bool {
  return reason > VARIABLES;
}

export function isRival(reason: Reason): bool {
  return reason !== NO_REASON && !isClause(reason);
}

const FIELD_BYTES = 24;
const VARIABLE_BYTES = FIELD_BYTES + 4 * GROUPS_PER_VARIABLE;

/** These fields, then a membership in each of its groups. The first membership is in the group of its cell. */
@unmanaged
export class Variable {
  /** How often it took part in conflicts, with recent ones counting most. */
  activity!: f32;
  likelihood!: f32;
  /** What `likelihood` was last divided by. */
  divisor!: f32;
  /** `reason` and `level` mean something only while one of its literals holds. */
  reason!: Reason;
  level!: u16;
  cell!: u16;
  value!: u8;
  /** `mark` and `ruledOutCount` belong to the analysis of a conflict, and are 0 outside it. */
  mark!: u8;
  ruledOutCount!: u8;

  @inline
  static of(literal: i32): Variable {
    return changetype<Variable>(VARIABLES + (literal >> 1) * VARIABLE_BYTES);
  }

  @inline
  membership(index: i32): i32 {
    return load<i32>(changetype<i32>(this) + 4 * index, FIELD_BYTES);
  }

  @inline
  setMembership(index: i32, membership: i32): void {
    store<i32>(changetype<i32>(this) + 4 * index, membership, FIELD_BYTES);
  }
}
