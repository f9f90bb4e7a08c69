// Knuth's Algorithm X with Dancing Links ("Dancing Links", 2000; The Art of Computer Programming, 7.2.2.1).
//
// An exact cover is a set of options that uses each primary item once, and each secondary item at most once.
// To find them all:
//
//   1. If no primary item is open, the options being tried are a solution.
//   2. Otherwise choose the open item with the fewest options, and cover it.
//   3. For each of its options: cover the option's other items, search on from 1, and uncover them.
//   4. Uncover the item.
//
// Choices and updates are exactly those of Knuth's program `dance`.
import { DOWN, END_OF_NODES, ITEM, LARGE, LENGTH, NEXT, RIGHT, ROOT, UP } from './layout';
import { add, close, relink, reopen, unlink } from './matrix';
import { get, inline, set } from './memory';
import { CHOICES, COVERED, DEPTH, DESCENDING, EMPTY_ITEMS, UPDATES } from './registers';

/** Call once the matrix is complete. */
export function start(items: i32): void {
  set(DEPTH, 0);
  set(DESCENDING, 1);
  set(CHOICES, get(END_OF_NODES));
  set(COVERED, get(END_OF_NODES) + 4 * items);
  set(EMPTY_ITEMS, 0);
  for (let item = get(ROOT + NEXT); item !== ROOT; item = get(item + NEXT)) {
    if (get(item + LENGTH) === 0) add(EMPTY_ITEMS, 1);
  }
}

/**
 * Searches until it has found `wanted` more solutions or done `budget` work, and returns the number found.
 * A budget of 1 takes a single step, which is how the search is traced.
 */
export function advance(budget: i32, wanted: i32): i32 {
  let found = 0;
  let otherWork = 0;
  set(UPDATES, 0);
  while (get(DEPTH) >= 0 && found < wanted && get(UPDATES) + otherWork < budget) {
    otherWork++;
    if (get(DESCENDING) === 0) {
      inline.always(tryNextOption());
    } else {
      set(DESCENDING, 0);
      if (get(ROOT + NEXT) === ROOT) found++;
      else otherWork += inline.always(branch());
    }
  }
  return found;
}

/** Step 2. The earliest item wins a tie. Returns the number of items that it looked at. */
function branch(): i32 {
  // The scan stops at the least possible length, so it seldom goes to the end.
  const least = get(EMPTY_ITEMS) > 0 ? 0 : 1;
  let best = ROOT;
  let bestLength = LARGE;
  let scanned = 0;
  for (let item = get(ROOT + NEXT); item !== ROOT; item = get(item + NEXT)) {
    scanned++;
    const length = get(item + LENGTH);
    if (length >= bestLength) continue;
    best = item;
    bestLength = length;
    if (length === least) break;
  }
  set(get(CHOICES) + 4 * get(DEPTH), best);
  add(DEPTH, 1);
  inline.always(cover(best));
  return scanned;
}

/** Step 3 for the deepest level or, when its options have run out, step 4. */
function tryNextOption(): void {
  const level = get(DEPTH) - 1;
  if (level < 0) {
    set(DEPTH, -1);
    return;
  }
  const choice = get(CHOICES) + 4 * level;
  const item = get(get(choice) + ITEM);
  const node = get(get(choice) + DOWN);
  while (get(get(COVERED)) !== item) inline.always(uncoverLatest());
  if (node === item) {
    inline.always(uncoverLatest());
    set(DEPTH, level);
    return;
  }
  set(choice, node);
  set(DESCENDING, 1);
  for (let other = get(node + RIGHT); other !== node; other = get(other + RIGHT)) {
    inline.always(cover(get(other + ITEM)));
  }
}

/**
 * Closes an item, and hides each of its options from all their other items. The item's own ring stays
 * whole: it is the list of options to try, and the record of what to put back.
 */
function cover(item: i32): void {
  let updates = 1;
  let emptied = get(item + LENGTH) === 0 ? -1 : 0;
  set(add(COVERED, 4), item);
  close(item);
  for (let node = get(item + DOWN); node !== item; node = get(node + DOWN)) {
    for (let other = get(node + RIGHT); other !== node; other = get(other + RIGHT)) {
      emptied += unlink(other) === 0 ? 1 : 0;
      updates++;
    }
  }
  add(EMPTY_ITEMS, emptied);
  add(UPDATES, updates);
}

/** Undoes the latest `cover`. */
function uncoverLatest(): void {
  const item = get(add(COVERED, -4) + 4);
  let emptied = get(item + LENGTH) === 0 ? 1 : 0;
  for (let node = get(item + UP); node !== item; node = get(node + UP)) {
    for (let other = get(node + RIGHT); other !== node; other = get(other + RIGHT)) {
      emptied -= relink(other) === 1 ? 1 : 0;
    }
  }
  reopen(item);
  add(EMPTY_ITEMS, emptied);
}
