// Tells the command's reading thread where a run of plain lines ends, at the speed of a copy.
import { LINE_BYTES } from '../bands/layout';
import { isPlain } from '../bands/lines';
import { CONSUMED, LINES, TEXT } from './layout';

const LF = 0x0a;
const CR = 0x0d;

/** Copies the plain lines with which `length` bytes of `TEXT` begin to `LINES`, less any CR, and counts them. */
export function gather(length: i32): i32 {
  let from = TEXT;
  let to = LINES;
  for (; ; to += LINE_BYTES) {
    const lineFeed = from + 81 + i32(load<u8>(from, 81) === CR);
    if (lineFeed >= TEXT + length || load<u8>(lineFeed) !== LF || !isPlain(from)) break;
    for (let offset = 0; offset < 80; offset += 16) v128.store(to + offset, v128.load(from + offset));
    store<u8>(to, load<u8>(from, 80), 80);
    store<u8>(to, LF, 81);
    from = lineFeed + 1;
  }
  store<i32>(CONSUMED, from - TEXT);
  return (to - LINES) / LINE_BYTES;
}
