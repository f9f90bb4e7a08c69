// A plain line is an ordinary 9×9 as bytes: 81 of `.0-9`, and a line feed.
import type { Board, Position } from '../../board/board.js';
import { supportsSimd } from '../../engine/runtime/webassembly.js';
import { LINE_BYTES } from '../../engine/sudoku/line-layout.js';
import { type RowLayout, scanLines } from '../../engine/sudoku/scan-lines.js';
import { takeBuffer } from '../threads/buffers.js';
import { type Batch, LINE_FEED } from './batch.js';

const CELLS = 81;
const ZERO = 0x30;
const LINE_ENDS = Array.from(Buffer.from('\n\r'));

const BOX = { rows: 3, columns: 3 };
const NO_ENTRIES: readonly number[] = new Array(CELLS).fill(0);

/** Whether the position can be stored as a plain line without losing anything. */
export function isPlain({ givens, entries, marks }: Position): boolean {
  return givens.size === 9 && Object.keys(givens).length === 3 && !marks && !entries.some(Boolean);
}

export function positionOfLine(bytes: Uint8Array, index: number): Position {
  const cells = NO_ENTRIES.slice();
  for (let cell = 0, at = index * LINE_BYTES; cell < CELLS; cell++, at++) {
    // Digits (0x30 to 0x39) have the bit 0x10, and `.` (0x2e) does not.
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

/** Collects plain lines, with the number of the line that each came from. */
export class PlainLines {
  #bytes: Uint8Array = new Uint8Array(0);
  #lines: Batch['lines'] = 0;
  count = 0;

  add({ cells }: Board, line: number): void {
    const at = this.#append(1, line);
    const bytes = this.#bytes;
    for (let cell = 0; cell < CELLS; cell++) bytes[at + cell] = ZERO + cells[cell];
    bytes[at + CELLS] = LINE_FEED;
  }

  /**
   * Adds the plain lines or rows that follow one another from `start`, except the last, and returns the offset of
   * that last line. The reader must see it, because the text after it may be its solution.
   */
  addRun(text: Uint8Array, start: number, firstLine: number, table?: RowLayout): number {
    const before = this.count;
    let at = start;
    while ((table || mayStartLine(text, at)) && supportsSimd()) {
      const { consumed, lines } = scanLines(text.subarray(at), table);
      if (consumed === 0) break;
      const to = this.#append(lines.length / LINE_BYTES, firstLine + this.count - before);
      this.#bytes.set(lines, to);
      at += consumed;
    }
    if (at === start) return start;
    this.count--;
    return Math.max(start, text.lastIndexOf(LINE_FEED, at - 2) + 1);
  }

  take(): Batch {
    const { count } = this;
    const puzzles = this.#bytes.subarray(0, count * LINE_BYTES);
    this.#bytes = new Uint8Array(0);
    this.count = 0;
    return { count, lines: this.#lines, puzzles, moved: puzzles.buffer };
  }

  /** Makes room for `count` more lines, and returns where their bytes go. */
  #append(count: number, firstLine: number): number {
    const start = this.count;
    this.count += count;
    if (this.count * LINE_BYTES > this.#bytes.length) {
      // Use the whole buffer: it is usually a recycled one with room for a whole chunk.
      const larger = new Uint8Array(takeBuffer(this.count * LINE_BYTES).buffer);
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    this.#recordLineNumbers(start, firstLine);
    return start * LINE_BYTES;
  }

  /** Records line numbers. A list is created only when they stop being consecutive. */
  #recordLineNumbers(start: number, firstLine: number): void {
    if (start === 0) this.#lines = firstLine;
    let lines = this.#lines;
    if (typeof lines === 'number') {
      const first = lines;
      if (first + start === firstLine) return;
      lines = Array.from({ length: start }, (_, index) => first + index);
      this.#lines = lines;
    }
    for (let index = start; index < this.count; index++) lines[index] = firstLine + index - start;
  }
}

function mayStartLine(text: Uint8Array, at: number): boolean {
  return at + CELLS < text.length && LINE_ENDS.includes(text[at + CELLS]);
}
