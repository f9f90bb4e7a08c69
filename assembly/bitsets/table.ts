import { get, inline, set } from '../links/memory';
import {
  CHILD,
  COUNTED,
  END,
  ITEMS,
  LIVE,
  OPEN_WORDS,
  PAIR_ITEMS,
  PAIRS,
  TABLE,
  tableBytes,
  WORDS,
} from './layout';
import { fill, lowest, setWord, toggle, withoutLowest, word } from './sets';

export function columnOf(table: i32, words: i32, index: i32): i32 {
  return table + 8 * words * index;
}

/** The address of the array that gives the option of each bit. */
export function optionsOf(table: i32, words: i32): i32 {
  return columnOf(table, words, get(ITEMS) + get(PAIRS));
}

/**
 * Gives a frame a table of its own, `words` long, which numbers only the live options. Most nodes lie deep,
 * where few options are left, so most of the search runs on one or two words however large the problem is.
 * `oldOptions` gives the option of each bit so far.
 */
export function renumber(frame: i32, oldOptions: i32, words: i32): void {
  const oldWords = get(frame + WORDS);
  const live = frame + LIVE;
  const table = get(frame + CHILD);
  const options = optionsOf(table, words);
  memory.fill(table, 0, options - table);
  let count = 0;
  for (let index = 0; index < oldWords; index++) {
    for (let bits = word(live, index); bits !== 0; bits = withoutLowest(bits)) {
      const option = get(oldOptions + 4 * (64 * index + lowest(bits)));
      set(options + 4 * count, option);
      inline.always(enter(option, count++, table, words));
    }
  }
  invertPairs(table, words);

  fill(live, count, words);
  for (let index = 0; index < get(OPEN_WORDS); index++)
    setWord(live, words + index, word(live, oldWords + index));
  set(frame + TABLE, table);
  set(frame + WORDS, words);
  set(frame + CHILD, table + tableBytes(get(ITEMS) + get(PAIRS), words));
}

function enter(option: i32, bit: i32, table: i32, words: i32): void {
  const end = get(option + END);
  for (let at = get(option + COUNTED); at < end; at += 4) {
    inline.always(toggle(columnOf(table, words, get(at)), bit));
  }
}

/** Turns "gives the item this colour" into "uses the item in another way". */
function invertPairs(table: i32, words: i32): void {
  for (let pair = 0; pair < get(PAIRS); pair++) {
    const column = columnOf(table, words, get(ITEMS) + pair);
    const users = columnOf(table, words, get(get(PAIR_ITEMS) + 4 * pair));
    for (let index = 0; index < words; index++)
      setWord(column, index, word(users, index) & ~word(column, index));
  }
}
