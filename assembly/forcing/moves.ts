// Changes to the matrix. Each is recorded on a stack, so that any number can be undone in one pass.
import { DOWN, ITEM, LARGE, LENGTH, NODE_BYTES, RIGHT } from '../links/layout';
import { add, close, relink, reopen, unlink } from '../links/matrix';
import { get, inline, set } from '../links/memory';
import { CLAIMS, COLORS, FIRST_NODE, FORCED_TAIL, HIDDEN, NEED, WORK } from './layout';

/** Marks an entry of the HIDDEN stack whose node has left its own item too. Addresses are even. */
const BANNED: i32 = 1;

export function colorOf(node: i32): i32 {
  return get(get(COLORS) + 4 * ((node - get(FIRST_NODE)) / NODE_BYTES));
}

export function claim(node: i32): void {
  set(add(CLAIMS, 4) - 4, node);
  inline.always(use(get(node + ITEM)));
}

/** Claims the other nodes of an option. */
export function claimOthers(node: i32): void {
  let end = get(CLAIMS);
  for (let other = get(node + RIGHT); other !== node; other = get(other + RIGHT)) {
    set(end, other);
    end += 4;
    inline.always(use(get(other + ITEM)));
  }
  set(CLAIMS, end);
}

/** Counts one use of an item, and closes it if that is the last that it needs. */
function use(item: i32): void {
  const met = add(item + NEED, -1) === 0;
  add(item + LENGTH, met ? LARGE + 1 : 1);
  if (met) close(item);
}

export function unclaimDownTo(mark: i32): void {
  for (let at = get(CLAIMS) - 4; at >= mark; at -= 4) {
    const item = get(get(at) + ITEM);
    const unmet = add(item + NEED, 1) === 1;
    add(item + LENGTH, unmet ? -LARGE - 1 : -1);
    if (unmet) reopen(item);
  }
  set(CLAIMS, mark);
}

/**
 * Takes an option away from all of its items but the node's own, and queues those that it leaves with no
 * choice. So the search need not scan every open item. Returns the least degree that it leaves.
 */
function hide(node: i32): i32 {
  let least = LARGE;
  let tail = get(FORCED_TAIL);
  for (let other = get(node + RIGHT); other !== node; other = get(other + RIGHT)) {
    // Every item is written, and kept only if the tail moves on: a branch here could not be predicted.
    set(tail, get(other + ITEM));
    const degree = inline.always(unlink(other));
    tail += degree <= 1 ? 4 : 0;
    if (degree < least) least = degree;
  }
  set(FORCED_TAIL, tail);
  return least;
}

/**
 * Hides the options of a full item, except that of `kept` (one of its nodes, or the item itself) and those
 * that give it the same `color` (0 matches nothing).
 * Gives up and returns false as soon as an item's degree falls below `floor`.
 */
export function hideConflicts(kept: i32, color: i32, floor: i32): bool {
  const item = get(kept + ITEM);
  let end = get(HIDDEN);
  let viable = true;
  for (let node = get(item + DOWN); viable && node !== item; node = get(node + DOWN)) {
    if (node === kept || (color !== 0 && colorOf(node) === color)) continue;
    set(end, node);
    end += 4;
    viable = inline.always(hide(node)) >= floor;
  }
  set(HIDDEN, end);
  return viable;
}

/** Takes an option away from all of its items. */
export function ban(node: i32): void {
  set(add(HIDDEN, 4) - 4, node | BANNED);
  hide(node);
  unlink(node);
}

export function unhideDownTo(mark: i32): void {
  add(WORK, get(HIDDEN) - mark);
  for (let at = get(HIDDEN) - 4; at >= mark; at -= 4) {
    const node = get(at) & ~BANNED;
    if ((get(at) & BANNED) !== 0) relink(node);
    for (let other = get(node + RIGHT); other !== node; other = get(other + RIGHT)) {
      inline.always(relink(other));
    }
  }
  set(HIDDEN, mark);
}
