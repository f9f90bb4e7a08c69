/**
 * Literals of which at least one holds. A literal says that a variable takes a value of a mask, so it can say
 * "is 5", "is not 5", "is at least 5" or "has a 5 in its cage". No variable has two literals in one clause.
 * They follow the fields, in two words each.
 */
@unmanaged
export class Clause {
  kind!: i32;
  length!: u16;
  /** How many levels its literals had when it was learned. Clauses with fewer tend to be more useful. */
  glue!: u8;
  /** How many reductions of the store have passed since it was last part of a conflict. */
  idleness!: u8;

  @inline
  get bytes(): i32 {
    return offsetof<Clause>() + 8 * i32(this.length);
  }

  @inline
  variableAt(index: i32): i32 {
    return load<i32>(changetype<i32>(this) + 8 * index, offsetof<Clause>());
  }

  @inline
  maskAt(index: i32): i32 {
    return load<i32>(changetype<i32>(this) + 8 * index, offsetof<Clause>() + 4);
  }

  @inline
  put(index: i32, variable: i32, mask: i32): void {
    store<i32>(changetype<i32>(this) + 8 * index, variable, offsetof<Clause>());
    store<i32>(changetype<i32>(this) + 8 * index, mask, offsetof<Clause>() + 4);
  }

  @inline
  swap(one: i32, other: i32): void {
    const literal = load<i64>(changetype<i32>(this) + 8 * one, offsetof<Clause>());
    this.put(one, this.variableAt(other), this.maskAt(other));
    store<i64>(changetype<i32>(this) + 8 * other, literal, offsetof<Clause>());
  }
}
