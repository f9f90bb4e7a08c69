/** Literals of which at least one holds. They follow the fields, in two bytes each. */
@unmanaged
export class Clause {
  length!: u16;
  /** How many levels its literals had when it was learned. Clauses with fewer tend to be more useful. */
  glue!: u8;
  /** How many reductions of the store have passed since it was last part of a conflict. */
  idleness!: u8;

  @inline
  get bytes(): i32 {
    return offsetof<Clause>() + 2 * i32(this.length);
  }

  @inline
  at(index: i32): i32 {
    return load<u16>(changetype<i32>(this) + 2 * index, offsetof<Clause>());
  }

  @inline
  put(index: i32, literal: i32): void {
    store<u16>(changetype<i32>(this) + 2 * index, literal, offsetof<Clause>());
  }

  @inline
  push(literal: i32): void {
    this.put(this.length++, literal);
  }
}

/**
 * A learned clause can force nothing while two of its literals are not false. So only its first two are
 * watched, and it is looked at only when one of those turns false (Moskewicz and others, Chaff, 2001).
 */
@unmanaged
export class Watch {
  /** First, so that the head of a list can be read as a watch. */
  next: Watch | null = null;
  clause: Clause = changetype<Clause>(0);
  /** Another literal of the clause. If it holds, the clause need not even be fetched. */
  blocker!: i32;
}
