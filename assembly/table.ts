/** An array at a fixed address, with no header and no checks. */
@unmanaged
export class Table<Entry> {
  [key: number]: Entry;

  @inline
  addressOf(index: i32): i32 {
    return changetype<i32>(this) + index * sizeof<Entry>();
  }

  @inline
  @operator('[]')
  get(index: i32): Entry {
    return load<Entry>(this.addressOf(index));
  }

  @inline
  @operator('[]=')
  set(index: i32, entry: Entry): void {
    store<Entry>(this.addressOf(index), entry);
  }

  @inline
  clear(length: i32): void {
    memory.fill(changetype<i32>(this), 0, length * sizeof<Entry>());
  }
}
