// Building the matrix, and removing and restoring its nodes and items.
import {
  DOWN,
  END_OF_NODES,
  ITEM,
  ITEM_BYTES,
  itemAt,
  LABEL,
  LARGE,
  LENGTH,
  NEXT,
  NODE_BYTES,
  PREVIOUS,
  RIGHT,
  ROOT,
  UP,
} from './layout';
import { get, inline, set } from './memory';

/** Starts a matrix with no options. The first `primary` items are the primary ones. */
export function clear(primary: i32, items: i32): void {
  for (let index = -1; index < items; index++) {
    const item = itemAt(index);
    const isPrimary = index < primary;
    set(item + UP, item);
    set(item + DOWN, item);
    set(item + ITEM, item);
    set(item + LENGTH, isPrimary ? 0 : LARGE);
    // A secondary item is a ring by itself, so that closing it needs no special case.
    set(item + PREVIOUS, isPrimary ? item - ITEM_BYTES : item);
    set(item + NEXT, isPrimary ? item + ITEM_BYTES : item);
  }
  set(ROOT + PREVIOUS, itemAt(primary - 1));
  set(itemAt(primary - 1) + NEXT, ROOT);
  set(END_OF_NODES, itemAt(items));
}

/** Adds `count` options. The other arguments are the addresses of arrays, as in `Matrix` of src/engine. */
export function addOptions(count: i32, starts: i32, entries: i32, labels: i32): void {
  let node = get(END_OF_NODES);
  for (let option = 0; option < count; option++) {
    const first = node;
    const end = get(starts + 4 * option + 4);
    for (let entry = get(starts + 4 * option); entry < end; entry++) {
      const item = itemAt(get(entries + 4 * entry));
      set(node + ITEM, item);
      set(node + LABEL, get(labels + 4 * option));
      set(node + RIGHT, node + NODE_BYTES);
      set(node + UP, get(item + UP));
      set(node + DOWN, item);
      inline.always(relink(node));
      node += NODE_BYTES;
    }
    set(node - NODE_BYTES + RIGHT, first);
  }
  set(END_OF_NODES, node);
}

/** Takes a node out of its item's ring, and returns the item's new length. The node keeps its own links. */
export function unlink(node: i32): i32 {
  const up = get(node + UP);
  const down = get(node + DOWN);
  set(up + DOWN, down);
  set(down + UP, up);
  return add(get(node + ITEM) + LENGTH, -1);
}

/** Puts a node back by its own links. They are still right if removals are undone in reverse order. */
export function relink(node: i32): i32 {
  const up = get(node + UP);
  const down = get(node + DOWN);
  set(up + DOWN, node);
  set(down + UP, node);
  return add(get(node + ITEM) + LENGTH, 1);
}

/** Like `unlink`, but takes an item out of the ring of open ones. */
export function close(item: i32): void {
  const previous = get(item + PREVIOUS);
  const next = get(item + NEXT);
  set(previous + NEXT, next);
  set(next + PREVIOUS, previous);
}

export function reopen(item: i32): void {
  set(get(item + PREVIOUS) + NEXT, item);
  set(get(item + NEXT) + PREVIOUS, item);
}

/** Adds to a word of memory, and returns the sum. */
export function add(address: i32, amount: i32): i32 {
  const sum = get(address) + amount;
  set(address, sum);
  return sum;
}
