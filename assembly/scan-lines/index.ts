// Finds where a run of plain 9×9 lines ends, about as fast as copying them. The command's reading thread uses it.
import { LINE_BYTES } from '../bands/layout';
import { isPlain } from '../bands/lines';
import { CONSUMED, LINES, TEXT } from './layout';

const LF = 0x0a;
const CR = 0x0d;
const COMMA = 0x2c;

/**
 * Copies the plain lines at the start of `TEXT`, which has `length` bytes, to `LINES`. Returns their number.
 * It leaves out a CR, and the `,solution` that ends each line in large CSV data sets.
 */
export function copyPlainLines(length: i32): i32 {
  let from = TEXT;
  let to = LINES;
  for (; ; to += LINE_BYTES) {
    const end = from + (load<u8>(from, 81) === COMMA && isFull(from + 82) ? 163 : 81);
    const lineFeed = end + i32(load<u8>(end) === CR);
    if (lineFeed >= TEXT + length || load<u8>(lineFeed) !== LF || !isPlain(from)) break;
    for (let offset = 0; offset < 80; offset += 16) v128.store(to + offset, v128.load(from + offset));
    store<u8>(to, load<u8>(from, 80), 80);
    store<u8>(to, LF, 81);
    from = lineFeed + 1;
  }
  store<i32>(CONSUMED, from - TEXT);
  return (to - LINES) / LINE_BYTES;
}

/** Whether 81 characters are all from 1 to 9. */
function isFull(cells: i32): bool {
  let highest = aboveOne(v128.load(cells, 65));
  for (let at = cells; at < cells + 80; at += 16) highest = i8x16.max_u(highest, aboveOne(v128.load(at)));
  return i8x16.all_true(i8x16.le_u(highest, i8x16.splat(8)));
}

/** Subtracts the character `1`. A lower character wraps around to a large value. */
function aboveOne(characters: v128): v128 {
  return i8x16.sub(characters, i8x16.splat(0x31));
}
