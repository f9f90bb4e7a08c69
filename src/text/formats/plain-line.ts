// The usual case, exactly 81 of `.0-9`, read at a fraction of the cost of solving it.
import type { Board } from '../../board/board.js';
import type { ParseOptions } from '../options.js';
import { withoutEntries } from '../read/cells.js';
import type { Format } from '../read/format.js';

const encoder = /* @__PURE__ */ new TextEncoder();
/** Three spare bytes, so that a wide last character is written too, and is then rejected. */
const BYTES = /* @__PURE__ */ new Uint8Array(84);
/** Each byte's value, or -1. A table needs no branch on the symbol, which no processor could predict. */
const VALUES = /* @__PURE__ */ Int8Array.from({ length: 256 }, (_, byte) =>
  byte === 46 ? 0 : byte >= 48 && byte <= 57 ? byte - 48 : -1,
);

/** Whether 81 characters of `.0-9` mean what they usually do. */
export function allowsPlain({ size = 9, symbols = '1-G' }: ParseOptions): boolean {
  return size === 9 && symbols === '1-G';
}

export function plainBoard(text: string): Board | undefined {
  if (text.length !== 81) return undefined;
  // One copy, and then three cells in each iteration, takes about half the time of a loop over `charCodeAt`.
  encoder.encodeInto(text, BYTES);
  return boardOf(BYTES, VALUES);
}

export const plainLines: Format = {
  read({ number, text }, { options }) {
    const board = allowsPlain(options) && plainBoard(text);
    return board ? [{ line: number, endLine: number, read: () => withoutEntries(board) }] : undefined;
  },
};

/** The arrays are parameters because bundlers make constants into variables, which are checked at each use. */
function boardOf(bytes: Uint8Array, values: Int8Array): Board | undefined {
  const cells = new Array<number>(81);
  let signs = 0;
  for (let cell = 0; cell < 81; cell += 3) {
    const first = values[bytes[cell]];
    const second = values[bytes[cell + 1]];
    const third = values[bytes[cell + 2]];
    cells[cell] = first;
    cells[cell + 1] = second;
    cells[cell + 2] = third;
    signs |= first | second | third;
  }
  return signs < 0 ? undefined : { size: 9, box: { rows: 3, columns: 3 }, cells };
}
