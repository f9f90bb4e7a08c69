// A plain line is an ordinary 9×9 as bytes: 81 of `.0-9`, and a line feed.
import type { Board, Position } from '../board/board.js';

const CELLS = 81;
export const LINE_BYTES = CELLS + 1;

const [LINE_FEED, RETURN, ZERO] = [0x0a, 0x0d, 0x30];
const TOP_BITS = 0x80808080 | 0;

const BOX = { rows: 3, columns: 3 };
const NO_ENTRIES: readonly number[] = new Array(CELLS).fill(0);

/** Whether a plain line would say all that there is to say about the position. */
export function isPlain({ givens, entries, marks }: Position): boolean {
  return givens.size === 9 && !givens.symbols && !marks && !entries.some(Boolean);
}

export function positionOfLine(bytes: Uint8Array, index: number): Position {
  const cells = NO_ENTRIES.slice();
  for (let cell = 0, at = index * LINE_BYTES; cell < CELLS; cell++, at++) {
    // Of the cells, `.` alone lacks the bit 0x10.
    cells[cell] = (bytes[at] & 15) * ((bytes[at] >> 4) & 1);
  }
  return { givens: { size: 9, box: BOX, cells }, entries: NO_ENTRIES };
}

/** The lines as text, with `.` for each blank. */
export function canonicalText(bytes: Uint8Array): string {
  const canonical = Buffer.allocUnsafe(bytes.length);
  for (let at = 0; at < bytes.length; at++) canonical[at] = bytes[at] - 2 * Number(bytes[at] === ZERO);
  return canonical.toString('latin1');
}

/**
 * Sets the top bit of each of four bytes that is one of `.0-9`. Adding 0x80 - n to an ASCII byte sets its top
 * bit if the byte is n or more, and a cell passes an odd number of these four marks:
 *
 *     character    … -  .  /  0 … 9  : …
 *     marks passed   0  1  2  3   3  4
 */
function cellBits(bytes: number): number {
  return ((bytes + 0x52525252) ^ (bytes + 0x51515151) ^ (bytes + 0x50505050) ^ (bytes + 0x46464646)) & ~bytes;
}

/** Copies 81 bytes, four at a time, and says whether all were cells. */
function copyCells(source: DataView, from: number, target: DataView, to: number): boolean {
  const last = source.getInt32(from + CELLS - 4, true);
  target.setInt32(to + CELLS - 4, last, true);
  let areCells = cellBits(last);
  for (let offset = 0; offset < CELLS - 1; offset += 4) {
    const bytes = source.getInt32(from + offset, true);
    target.setInt32(to + offset, bytes, true);
    areCells &= cellBits(bytes);
  }
  return (areCells & TOP_BITS) === TOP_BITS;
}

/** Collects plain lines, with the number of the line that each came from. */
export class PlainLines {
  #bytes = new Uint8Array(0);
  #view = new DataView(this.#bytes.buffer);
  #lines = new Float64Array(0);
  count = 0;

  add({ cells }: Board, line: number): void {
    this.#makeRoom(1);
    const bytes = this.#bytes;
    const at = this.count * LINE_BYTES;
    for (let cell = 0; cell < CELLS; cell++) bytes[at + cell] = ZERO + cells[cell];
    this.#lines[this.count++] = line;
  }

  /**
   * Adds the lines of 81 of `.0-9` that follow one another from `start`, except the last, and returns where
   * that one begins. The readers must see it, since what comes next may be its solution and not a puzzle.
   */
  addRun(text: Uint8Array, start: number, firstLine: number): number {
    this.#makeRoom(Math.ceil(text.length / LINE_BYTES));
    const source = new DataView(text.buffer, text.byteOffset, text.length);
    const [target, lines, before] = [this.#view, this.#lines, this.count];
    let count = before;
    let last = start;
    for (let at = start; at + CELLS < text.length; ) {
      const end = text[at + CELLS] === RETURN && at + LINE_BYTES < text.length ? at + CELLS + 1 : at + CELLS;
      if (text[end] !== LINE_FEED || !copyCells(source, at, target, count * LINE_BYTES)) break;
      lines[count] = firstLine + count - before;
      count++;
      last = at;
      at = end + 1;
    }
    this.count = Math.max(before, count - 1);
    return last;
  }

  take(): { lines: Float64Array; puzzles: Uint8Array } {
    const { count } = this;
    this.count = 0;
    return { lines: this.#lines.slice(0, count), puzzles: this.#bytes.slice(0, count * LINE_BYTES) };
  }

  /** The line feeds are there from the start. */
  #makeRoom(more: number): void {
    if (this.count + more <= this.#lines.length) return;
    const lines = new Float64Array(2 * (this.count + more));
    const bytes = new Uint8Array(lines.length * LINE_BYTES).fill(LINE_FEED);
    lines.set(this.#lines);
    bytes.set(this.#bytes);
    this.#lines = lines;
    this.#bytes = bytes;
    this.#view = new DataView(bytes.buffer);
  }
}
