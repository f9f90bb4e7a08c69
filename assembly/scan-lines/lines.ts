import { LINE_BYTES } from '../bands/layout';
import { isPlain } from '../bands/lines';
import { CONSUMED, LINES, TEXT } from './layout';

export const LF = 0x0a;
export const CR = 0x0d;

/** Copies the plain lines at the start of `TEXT`, which has `length` bytes, to `LINES`. Returns their number. */
export function copyPlainLines(length: i32): i32 {
  let from = TEXT;
  let to = LINES;
  for (; ; to += LINE_BYTES) {
    const lineFeed = from + 81 + i32(load<u8>(from, 81) === CR);
    if (lineFeed >= TEXT + length || load<u8>(lineFeed) !== LF || !isPlain(from)) break;
    copyLine(from, to);
    from = lineFeed + 1;
  }
  store<i32>(CONSUMED, from - TEXT);
  return (to - LINES) / LINE_BYTES;
}

/** Copies 81 cells, and adds a line feed. */
export function copyLine(from: i32, to: i32): void {
  for (let offset = 0; offset < 80; offset += 16) v128.store(to + offset, v128.load(from + offset));
  store<u8>(to, load<u8>(from, 80), 80);
  store<u8>(to, LF, 81);
}
