import { scratch } from '../memory';

/** An open cell of the sum that is being filtered. Values are value indexes. */
@unmanaged
export class Term {
  /** Its place in `masks` and `supports`. */
  index!: i32;
  weight!: i32;
  /** The most that it gives back if it leaves the lowest sum of its group, and the least if it leaves the highest. */
  lowRunEnd!: i32;
  highRunEnd!: i32;

  @inline
  static at(number: i32): Term {
    return changetype<Term>(changetype<i32>(scratch) + number * offsetof<Term>());
  }
}
