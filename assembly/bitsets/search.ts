// The search of ../frames.ts on bit sets.
//
// Functions that take `words` and `counting` are inlined with constants for them, once for each common case.
import { CHOICE, DEGREE, DESCENDING, PARENT, REMAINING, TOP } from '../frames';
import { add } from '../links/matrix';
import { get, inline, set } from '../links/memory';
import { removeCostly } from './costs';
import {
  BRANCH,
  CHILD,
  CLOSES,
  COST_LIMIT,
  COUNTED,
  COUNTING,
  EXCLUDING,
  FULL,
  LIVE,
  NEED,
  NEED_BYTES,
  OPEN_WORDS,
  OPTIONS,
  ROOT_FRAME,
  SHARED,
  SPARE,
  TABLE,
  WORDS,
  wordsFor,
} from './layout';
import {
  countCommon,
  fill,
  firstCommon,
  lowest,
  setWord,
  subtract,
  toggle,
  withoutLowest,
  word,
} from './sets';
import { columnOf, optionsOf, renumber } from './table';

// An item and its degree in one number, so that the least is found without a branch:  degree │ item (16 bits)
const ITEM_BITS: i32 = 16;
const NONE_OPEN: i32 = i32.MAX_VALUE;

/** Completes the root frame with its table and live options. `options` points to an array of option addresses. */
export function start(options: i32): void {
  set(TOP, 0);
  rewind();
  renumber(get(ROOT_FRAME), options, get(get(ROOT_FRAME) + WORDS));
}

export function rewind(): void {
  for (let frame = get(TOP); frame !== 0; frame = get(frame + PARENT)) {
    if (get(frame + CHOICE) !== 0) uncount(get(frame + CHOICE));
  }
  fill(get(ROOT_FRAME) + LIVE, get(OPTIONS), get(get(ROOT_FRAME) + WORDS));
  set(TOP, 0);
  set(DESCENDING, 1);
}

/** Searches until it has found `wanted` more solutions or done `budget` work, and returns the number found. */
export function advance(budget: i32, wanted: i32): i32 {
  if (get(DESCENDING) === 1) {
    set(DESCENDING, 0);
    return i32(visit(get(ROOT_FRAME), get(get(ROOT_FRAME) + WORDS), true));
  }
  if (get(COUNTING) === 1) return inline.always(run(budget, wanted, true));
  return inline.always(run(budget, wanted, false));
}

function run(budget: i32, wanted: i32, counting: bool): i32 {
  const workPerWord = 4 * get(OPEN_WORDS);
  let found = 0;
  while (budget > 0 && found < wanted) {
    const frame = get(TOP);
    if (frame === 0) break;
    if (counting && get(frame + CHOICE) !== 0) uncount(get(frame + CHOICE));
    if (get(frame + REMAINING) === 0) {
      set(TOP, get(frame + PARENT));
      continue;
    }
    const words = get(frame + WORDS);
    if (words === 1) found += i32(inline.always(tryBranch(frame, 1, counting)));
    else if (words === 2) found += i32(inline.always(tryBranch(frame, 2, counting)));
    else found += i32(inline.always(tryBranch(frame, words, counting)));
    budget -= 4 + words * workPerWord;
  }
  return found;
}

/** Skips the next branch of a frame that has tried none. */
export function nextBranch(): void {
  passOption(get(TOP), get(get(TOP) + WORDS));
}

/** Returns the bit of the frame's next option, which it bans from the later branches. */
function passOption(frame: i32, words: i32): i32 {
  const bit = inline.always(firstCommon(get(frame + BRANCH), frame + LIVE, words));
  inline.always(toggle(frame + LIVE, bit));
  add(frame + REMAINING, -1);
  return bit;
}

/** Takes the frame's next option, and visits the node that it leads to. Returns whether that is a solution. */
function tryBranch(frame: i32, words: i32, counting: bool): bool {
  const table = get(frame + TABLE);
  const child = get(frame + CHILD);
  const bit = inline.always(passOption(frame, words));
  const option = get(inline.always(optionsOf(table, words)) + 4 * bit);
  set(frame + CHOICE, option);

  set(child + TABLE, table);
  inline.always(removeConflicts(option, table, words, frame + LIVE, child + LIVE));
  let index = 0;
  do {
    setWord(child + LIVE, words + index, word(frame + LIVE, words + index) & ~word(option + CLOSES, index));
  } while (++index < get(OPEN_WORDS));
  if (counting) inline.always(count(option, child, words));
  if (counting && get(COST_LIMIT) > 0) removeCostly(option, frame, child, optionsOf(table, words), words);
  return inline.always(visit(child, words, counting));
}

/** Two words at a time, which halves the passes over the option. An extra word at the end is overwritten later. */
function removeConflicts(option: i32, table: i32, words: i32, from: i32, to: i32): void {
  const end = get(option + SHARED);
  let index = 0;
  do {
    let low = word(from, index);
    let high = word(from, index + 1);
    for (let at = get(option + EXCLUDING); at < end; at += 4) {
      const column = columnOf(table, words, get(at));
      low &= ~word(column, index);
      if (words > 1) high &= ~word(column, index + 1);
    }
    setWord(to, index, low);
    if (words > 1) setWord(to, index + 1, high);
    index += 2;
  } while (words > 2 && index < words);
}

function count(option: i32, frame: i32, words: i32): void {
  const end = get(option + EXCLUDING);
  for (let at = get(option + COUNTED); at < end; at += 4) {
    const item = get(at);
    const need = add(NEED + NEED_BYTES * item, -1);
    const open = frame + LIVE + 8 * words;
    setWord(open, item >> 6, word(open, item >> 6) ^ (u64(need === 0) << u64(item)));
    if (need === get(FULL + NEED_BYTES * item)) {
      inline.always(subtract(frame + LIVE, columnOf(get(frame + TABLE), words, item), words));
    }
  }
}

function uncount(option: i32): void {
  const end = get(option + EXCLUDING);
  for (let at = get(option + COUNTED); at < end; at += 4) add(NEED + NEED_BYTES * get(at), 1);
}

/** Makes a node the top frame if it has branches. Returns whether it is a solution. */
function visit(frame: i32, words: i32, counting: bool): bool {
  const best = inline.always(chooseItem(frame, words, counting));
  const solved = best === NONE_OPEN;
  let item = best & ((1 << ITEM_BITS) - 1);
  let degree = best >> ITEM_BITS;
  if (solved) {
    item = get(SPARE);
    degree = counting && item >= 0 ? countCommon(frame + LIVE, frame + LIVE, words) : 0;
  }
  if (degree > 0) inline.always(push(frame, words, item, degree));
  return solved;
}

function chooseItem(frame: i32, words: i32, counting: bool): i32 {
  const table = get(frame + TABLE);
  let best = NONE_OPEN;
  let index = 0;
  do {
    for (let open = word(frame + LIVE, words + index); open !== 0; open = withoutLowest(open)) {
      const item = 64 * index + lowest(open);
      let degree = inline.always(countCommon(columnOf(table, words, item), frame + LIVE, words));
      if (counting) degree += 1 - get(NEED + NEED_BYTES * item);
      best = min(best, (degree << ITEM_BITS) | item);
      if (degree <= 0) return best;
    }
  } while (++index < get(OPEN_WORDS));
  return best;
}

function push(frame: i32, words: i32, item: i32, degree: i32): void {
  set(frame + PARENT, get(TOP));
  set(TOP, frame);
  set(frame + DEGREE, degree);
  set(frame + REMAINING, degree);
  set(frame + CHOICE, 0);
  set(frame + WORDS, words);
  if (frame !== get(ROOT_FRAME)) set(frame + CHILD, frame + LIVE + 8 * (words + get(OPEN_WORDS)));
  if (words > 1 && degree > 1) {
    const needed = wordsFor(countCommon(frame + LIVE, frame + LIVE, words));
    if (2 * needed <= words) renumber(frame, optionsOf(get(frame + TABLE), words), needed);
  }
  set(frame + BRANCH, columnOf(get(frame + TABLE), get(frame + WORDS), item));
}
