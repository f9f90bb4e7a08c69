// The payload of an f-puzzles link: JSON, packed by lz-string.
import lz from 'lz-string';
import { refuse } from '../../checked-board.js';

const MAX_UNPACKED = 1 << 20;
/** How many characters may be scanned while trying to mend one payload. */
const MENDING_BUDGET = 2_000_000;
const BASE_64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

export function pack(json: object): string {
  return lz.compressToBase64(JSON.stringify(json));
}

/** Some servers turn `//` into `/`. If the payload does not unpack, this looks for the slashes to double again. */
export function unpack(payload: string): unknown {
  let budget = MENDING_BUDGET;
  const attempt = (text: string, mendedTo: number): unknown => {
    const { length, stop, isWhole } = measure(text);
    if (length > MAX_UNPACKED && mendedTo === 0) {
      refuse('The link unpacks to more than the limit of 1 MiB.', 'too-large');
    }
    budget -= text.length + (isWhole ? length : 0);
    let json = isWhole ? jsonIn(lz.decompressFromBase64(text)) : undefined;
    for (let at = stop; !json && budget > 0 && at >= mendedTo; at--) {
      if (text[at] === '/') json = attempt(`${text.slice(0, at)}/${text.slice(at)}`, at + 2);
    }
    return json;
  };
  return (
    attempt(payload, 0) ??
    refuse('The f-puzzles link does not unpack. It may have been cut short: copy it again.')
  );
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * How long a payload unpacks, and the character at which it ends or goes wrong. lz-string takes no limit, and
 * 100 KB can unpack to a gigabyte, so this follows the codes first, keeping only the length of each phrase.
 * A code is 0 or 1 for a new character of 8 or 16 bits, 2 for the end, or else the number of a phrase.
 */
function measure(payload: string): { length: number; stop: number; isWhole: boolean } {
  let bit = 0;
  let digit = 0;
  // A character holds six bits, highest first, and a code is written lowest bit first.
  const read = (width: number): number => {
    let code = 0;
    for (let place = 0; place < width; place++, bit++) {
      if (bit % 6 === 0) digit = Math.max(0, BASE_64.indexOf(payload[bit / 6]));
      code |= ((digit >> (5 - (bit % 6))) & 1) << place;
    }
    return code;
  };
  const lengths = [0, 0, 0];
  let [length, previous, code] = [0, 0, 0];
  while (length <= MAX_UNPACKED && bit < payload.length * 6) {
    code = read(32 - Math.clz32(lengths.length));
    if (code === 2 || code > lengths.length) break;
    if (code < 2) {
      read(code ? 16 : 8);
      code = lengths.push(1) - 1;
    }
    if (previous) lengths.push(previous + 1);
    previous = lengths[code];
    length += previous;
  }
  return { length, stop: Math.floor(bit / 6), isWhole: code === 2 };
}
