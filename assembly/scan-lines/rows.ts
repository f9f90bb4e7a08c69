// The same for the rows of a table. A row is plain if it is certain, without a CSV parser, that its puzzle is
// 81 of `.0-9` in the puzzle's column. Any other row ends the run, and is left to the reader.
import { LINE_BYTES } from '../bands/layout';
import { isPlain } from '../bands/lines';
import { CONSUMED, HAS_HEADER, IS_COPIED, LINES, TEXT } from './layout';
import { CR, copyLine, LF } from './lines';

const QUOTE = 0x22;
const ZERO = 0x30;

/** Copies the puzzles of the plain rows at the start of `TEXT` to `LINES`, and returns their number. */
export function copyPlainRows(length: i32, delimiter: i32, width: i32, column: i32, flags: i32): i32 {
  const limit = TEXT + length;
  let from = TEXT;
  let to = LINES;
  // A row that starts with `#` or `/` may be a comment.
  while (from < limit && load<u8>(from) !== 0x23 && load<u8>(from) !== 0x2f) {
    let at = from;
    for (let field = 0; field < width && at !== 0; field++) {
      const end = readField(at, limit, delimiter, field === column ? to : 0, flags);
      const last = field < width - 1 ? end : end + i32(load<u8>(end) === CR);
      at =
        end !== 0 && last < limit && load<u8>(last) === (field < width - 1 ? delimiter : LF) ? last + 1 : 0;
    }
    if (at === 0) break;
    from = at;
    to += LINE_BYTES;
  }
  store<i32>(CONSUMED, from - TEXT);
  return (to - LINES) / LINE_BYTES;
}

/** Returns where the field ends, or 0 if it is not plain. It is the puzzle if there is a place `to` copy it. */
function readField(field: i32, limit: i32, delimiter: i32, to: i32, flags: i32): i32 {
  const isCopied = (flags & IS_COPIED) !== 0;
  const quotes = i32(!isCopied && load<u8>(field) === QUOTE);
  const start = field + quotes;
  const end = nextStop(start, limit, delimiter, isCopied);
  const length = end - start;
  if (end >= limit || (quotes && load<u8>(end) !== QUOTE)) return 0;
  if (to) {
    if (length !== 81 || !isPlain(start) || endsInZeros(start)) return 0;
    copyLine(start, to);
  } else {
    // Without a header, a long field that is no solution may be a second puzzle.
    if (!(flags & HAS_HEADER) && length >= 16 && !(length === 81 && isFull(start))) return 0;
    if (isCopied && mayStartFormula(load<u8>(start))) return 0;
  }
  return end + quotes;
}

/** The next delimiter, quote or control character. A row that is copied also stops at anything beyond ASCII. */
function nextStop(start: i32, limit: i32, delimiter: i32, isCopied: bool): i32 {
  for (let at = start; at < limit; at += 16) {
    const bytes = v128.load(at);
    const marks = v128.or(
      i8x16.eq(bytes, i8x16.splat(i8(delimiter))),
      i8x16.eq(bytes, i8x16.splat(i8(QUOTE))),
    );
    const aboveSpace = i8x16.sub(bytes, i8x16.splat(0x20));
    const others = i8x16.gt_u(aboveSpace, i8x16.splat(i8(isCopied ? 0x7e - 0x20 : 0xff - 0x20)));
    const stops = i8x16.bitmask(v128.or(marks, others));
    if (stops) return at + ctz(stops);
  }
  return limit;
}

/** A space, `+`, `-`, `=` or `@`. */
function mayStartFormula(first: i32): bool {
  return first === 0x20 || first === 0x2b || first === 0x2d || first === 0x3d || first === 0x40;
}

/** As a number does that a spreadsheet has rounded. */
function endsInZeros(cells: i32): bool {
  const zeros = i8x16.splat(i8(ZERO));
  return i8x16.all_true(
    v128.and(i8x16.eq(v128.load(cells, 49), zeros), i8x16.eq(v128.load(cells, 65), zeros)),
  );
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
