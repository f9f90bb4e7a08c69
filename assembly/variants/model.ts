// The records that the driver writes. They describe the rules and not the givens, so many searches can use them.
import { Table } from '../table';
import { MODEL } from './layout';

@unmanaged
export class Model {
  /** Lets the driver see that the memory already holds its model. */
  id!: i32;
  size!: i32;
  cellCount!: i32;
  variableCount!: i32;
  /** For each variable, the values that the rules allow. */
  domains!: Table<i32>;
  /** For each variable, the first of its arcs. */
  arcs!: Table<Arc>;
  /**
   * For each cell, `peerBytes` of bits, one for each variable. They are set for the cells that must differ from
   * it, and for the variables of the cages that it is in.
   */
  peerBits!: i32;
  /** The same, for the rows, columns and regions alone. */
  gridPeerBits!: i32;
  peerBytes!: i32;
  /** For each variable of a cage, its constraint. */
  cages!: Table<Constraint>;
  constraints!: Table<Constraint>;
  constraintCount!: i32;
  /** On a 9×9 with boxes, this many constraints come first that nine/sweep.ts can do the work of. Otherwise 0. */
  sweptCount!: i32;
  /** Room for the automaton filter: a byte for each state, and a word for each state at each cell. */
  stateFlags!: Table<bool>;
  stateLists!: Table<i32>;
}

export const model = changetype<Model>(MODEL);

/** One direction of a pair constraint. */
@unmanaged
export class Arc {
  kind!: i32;
  /** 0 at the end of the list. */
  next: Arc = changetype<Arc>(0);
  source!: i32;
  target!: i32;
  /** For each value of the target, the values of the source that allow it; and the other way round. */
  sourcesOf!: Table<i32>;
  targetsOf!: Table<i32>;
}

/** These fields, then the variables. */
@unmanaged
export class Constraint {
  kind!: i32;
  length!: i32;
  /** Each filter says what these two hold. */
  table!: Table<i32>;
  parameter!: i32;

  @inline
  at(index: i32): i32 {
    return load<i32>(changetype<i32>(this) + 4 * index, offsetof<Constraint>());
  }
}

export function peerBitsOf(cell: i32): i32 {
  return model.peerBits + cell * model.peerBytes;
}

export function isPeer(cell: i32, variable: i32): bool {
  return ((load<i32>(peerBitsOf(cell) + 4 * (variable >> 5)) >> variable) & 1) !== 0;
}
