// The search of ../frames.ts on Dancing Links. It queues forced items as they arise, as Knuth's `ssxcc` does.
//
// `--part` splits problems along the choices made here, so a change to them moves solutions between parts.
import { CHOICE, DEGREE, DESCENDING, PARENT, REMAINING, TOP } from '../frames';
import { DOWN, END_OF_NODES, ITEM, itemAt, LARGE, LENGTH, NEXT, ROOT, UP } from '../links/layout';
import { add, close } from '../links/matrix';
import { get, inline, set } from '../links/memory';
import {
  CLAIMS,
  COLORS,
  COUNTING,
  COVERED,
  CURSOR,
  FIRST_NODE,
  FORCED_HEAD,
  FORCED_TAIL,
  FRAME_BYTES,
  FULL,
  HIDDEN,
  NEED,
  ROOT_FRAME,
  SAVED_CLAIMS,
  SAVED_HEAD,
  SAVED_HIDDEN,
  SAVED_TAIL,
  SPARE,
  WORK,
} from './layout';
import { ban, claim, claimOthers, colorOf, hideConflicts, unclaimDownTo, unhideDownTo } from './moves';

/** At most this many items are compared. Otherwise a deep search would take quadratic time. */
const SCAN_LIMIT: i32 = 4096;

/** Call once the options are in. The colours follow the nodes in memory. `spare` is an item's index, or -1. */
export function start(items: i32, options: i32, entries: i32, spare: i32): void {
  set(TOP, 0);
  set(DESCENDING, 1);
  set(WORK, 0);
  set(COUNTING, 0);
  set(FIRST_NODE, itemAt(items));
  set(SPARE, spare < 0 ? 0 : itemAt(spare));
  set(COLORS, get(END_OF_NODES));
  set(HIDDEN, get(COLORS) + 4 * entries);
  set(CLAIMS, get(HIDDEN) + 4 * options);
  set(FORCED_HEAD, get(CLAIMS) + 4 * (entries + items));
  set(FORCED_TAIL, get(FORCED_HEAD));
  set(ROOT_FRAME, get(FORCED_HEAD) + 4 * (entries + items + 1));
}

/** Call for each item after `start`. */
export function setBounds(index: i32, min: i32, max: i32): void {
  const item = itemAt(index);
  set(item + NEED, min);
  set(item + FULL, min - max);
  if (max > 1) set(COUNTING, 1);
  if (get(item + NEXT) === item) return;
  if (min === 0) close(item);
  if (add(item + LENGTH, min === 0 ? LARGE + 1 : 1 - min) <= 1) set(add(FORCED_TAIL, 4) - 4, item);
}

/** Searches until it has found `wanted` more solutions or done `budget` work, and returns the number found. */
export function advance(budget: i32, wanted: i32): i32 {
  let found = 0;
  set(WORK, 0);
  while (found < wanted && get(WORK) < budget) {
    const above = get(TOP);
    if (get(DESCENDING) === 1) {
      if (inline.always(visit())) found++;
      // A new frame has nothing to restore, so its first branch follows at once.
      if (get(TOP) === above || found === wanted || get(WORK) >= budget) continue;
    } else {
      while (get(TOP) !== 0 && get(get(TOP) + REMAINING) === 0) inline.always(retreat());
      if (get(TOP) === 0) break;
      inline.always(restore(get(TOP)));
    }
    inline.always(passOption(get(TOP)));
    inline.always(take());
  }
  return found;
}

/** Visits a node, and gives it a frame if it has branches. Returns whether it is a solution. */
export function visit(): bool {
  set(DESCENDING, 0);
  add(WORK, 8);
  const solved = get(ROOT + NEXT) === ROOT;
  const item = solved ? get(SPARE) : inline.always(chooseItem());
  if (item === 0) return true;
  const degree = get(item + LENGTH) + (solved ? get(item + NEED) - 1 - LARGE : 0);
  if (degree > 0) inline.always(pushFrame(item, degree));
  return solved;
}

function chooseItem(): i32 {
  const tail = get(FORCED_TAIL);
  for (let head = get(FORCED_HEAD); head < tail; head += 4) {
    if (get(get(head) + LENGTH) > 1) continue;
    set(FORCED_HEAD, head + 4);
    return get(head);
  }
  set(FORCED_HEAD, tail);
  let best = get(ROOT + NEXT);
  let least = LARGE;
  let scanned = 0;
  // The queue held every item with a degree below 2, so 2 is the least possible.
  for (let item = best; item !== ROOT && least > 2 && scanned < SCAN_LIMIT; item = get(item + NEXT)) {
    scanned++;
    const degree = get(item + LENGTH);
    const isBetter = degree < least;
    best = isBetter ? item : best;
    least = isBetter ? degree : least;
  }
  add(WORK, scanned);
  return best;
}

function pushFrame(item: i32, degree: i32): void {
  const frame = (get(TOP) === 0 ? get(ROOT_FRAME) : get(TOP)) + FRAME_BYTES;
  set(frame + PARENT, get(TOP));
  set(TOP, frame);
  set(frame + DEGREE, degree);
  set(frame + REMAINING, degree);
  set(frame + CHOICE, 0);
  set(frame + CURSOR, get(item + DOWN));
  // If any one option fills the item, all the others are hidden whichever is taken.
  const covered = get(item + NEED) - 1 === get(item + FULL);
  set(frame + COVERED, covered ? 1 : 0);
  if (covered) {
    inline.always(claim(item));
    // Most nodes have one option. If it fills all its items, nothing will look at it again, so it can stay.
    if (degree > 1 || get(COUNTING) === 1) inline.always(hideConflicts(item, 0, -LARGE));
  }
  inline.always(save(frame));
}

function save(frame: i32): void {
  set(frame + SAVED_HIDDEN, get(HIDDEN));
  set(frame + SAVED_CLAIMS, get(CLAIMS));
  set(frame + SAVED_HEAD, get(FORCED_HEAD));
  set(frame + SAVED_TAIL, get(FORCED_TAIL));
}

function restore(frame: i32): void {
  inline.always(unhideDownTo(get(frame + SAVED_HIDDEN)));
  inline.always(unclaimDownTo(get(frame + SAVED_CLAIMS)));
  set(FORCED_HEAD, get(frame + SAVED_HEAD));
  set(FORCED_TAIL, get(frame + SAVED_TAIL));
}

/** Moves the deepest frame on to its next branch, which must exist, without taking the option yet. */
export function nextBranch(): void {
  restore(get(TOP));
  passOption(get(TOP));
}

function passOption(frame: i32): void {
  const node = get(frame + CURSOR);
  set(frame + CHOICE, node);
  set(frame + CURSOR, get(node + DOWN));
  add(frame + REMAINING, -1);
  add(WORK, 8);
  if (get(frame + COVERED) === 1) return;
  ban(node);
  save(frame);
}

/** Takes the option of the deepest frame's branch. The search descends unless that proves a dead end. */
export function take(): void {
  const frame = get(TOP);
  const node = get(frame + CHOICE);
  if (get(frame + COVERED) === 0) claim(node);
  // All claims come first, so that an item left short by what follows really is a dead end.
  inline.always(claimOthers(node));
  set(DESCENDING, inline.always(hideConflictsOfClaims(get(frame + SAVED_CLAIMS))) ? 1 : 0);
}

function hideConflictsOfClaims(from: i32): bool {
  const end = get(CLAIMS);
  for (let at = from; at < end; at += 4) {
    const node = get(at);
    const item = get(node + ITEM);
    if (inline.always(isOnlyOption(node, item)) || get(item + NEED) !== get(item + FULL)) continue;
    const color = get(item + FULL) === 0 ? 0 : colorOf(node);
    if (!inline.always(hideConflicts(node, color, 1))) return false;
  }
  return true;
}

/** The XORs make two comparisons into one branch, since each branch here is hard to predict. */
function isOnlyOption(node: i32, item: i32): bool {
  return ((get(item + UP) ^ node) | (get(item + DOWN) ^ node)) === 0;
}

/** Drops the deepest frame. What it changed is undone when a frame above it tries its next branch. */
export function retreat(): void {
  set(DESCENDING, 0);
  set(TOP, get(get(TOP) + PARENT));
}

/** Makes the present state the one that `rewind` returns to. Call once the bounds are set. */
export function markRoot(): void {
  save(get(ROOT_FRAME));
}

export function rewind(): void {
  restore(get(ROOT_FRAME));
  set(TOP, 0);
  set(DESCENDING, 1);
}
