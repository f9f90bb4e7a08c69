// A plain line is an ordinary 9×9 as bytes: 81 of `.` and `1-9`, and a line feed.
import type { Board, Position } from '../board/board.js';

const CELLS = 81;
export const LINE_BYTES = CELLS + 1;

const [LINE_FEED, RETURN, DOT, ZERO] = Buffer.from('\n\r.0');

/** For each byte, the byte to store for that cell, or 0 if it is no cell. */
const CELL_BYTES = new Uint8Array(256).map((_, byte) => {
  if (byte === DOT || byte === ZERO) return DOT;
  return byte > ZERO && byte <= ZERO + 9 ? byte : 0;
});

const BOX = { rows: 3, columns: 3 };
const NO_ENTRIES: readonly number[] = new Array(CELLS).fill(0);

/** Whether a plain line would say all that there is to say about the position. */
export function isPlain({ givens, entries, marks }: Position): boolean {
  return givens.size === 9 && !givens.symbols && !marks && !entries.some(Boolean);
}

export function positionOfLine(bytes: Uint8Array, index: number): Position {
  const cells = NO_ENTRIES.slice();
  for (let cell = 0, at = index * LINE_BYTES; cell < CELLS; cell++, at++) {
    cells[cell] = Math.max(0, bytes[at] - ZERO);
  }
  return { givens: { size: 9, box: BOX, cells }, entries: NO_ENTRIES };
}

/** Collects plain lines, with the number of the line that each came from. */
export class PlainLines {
  #bytes = new Uint8Array(0);
  #lines: number[] = [];

  get count(): number {
    return this.#lines.length;
  }

  add({ cells }: Board, line: number): void {
    const at = this.#makeRoom();
    const bytes = this.#bytes;
    for (let cell = 0; cell < CELLS; cell++) bytes[at + cell] = CELL_BYTES[ZERO + cells[cell]];
    this.#lines.push(line);
  }

  /**
   * Adds the lines of 81 of `.0-9` that follow one another from `start`, except the last, and returns where
   * that one begins. The readers must see it, since what comes next may be its solution and not a puzzle.
   */
  addRun(text: Uint8Array, start: number, firstLine: number): number {
    let last = start;
    let line = firstLine;
    for (let at = start; ; ) {
      const end = text[at + CELLS] === RETURN ? at + CELLS + 1 : at + CELLS;
      if (text[end] !== LINE_FEED || !this.#copyCells(text, at)) break;
      this.#lines.push(line++);
      last = at;
      at = end + 1;
    }
    if (line > firstLine) this.#lines.pop();
    return last;
  }

  take(): { lines: number[]; puzzles: Uint8Array } {
    const puzzles = this.#bytes.slice(0, this.count * LINE_BYTES);
    return { lines: this.#lines.splice(0), puzzles };
  }

  #copyCells(text: Uint8Array, from: number): boolean {
    const to = this.#makeRoom();
    const bytes = this.#bytes;
    for (let cell = 0; cell < CELLS; cell++) {
      const byte = CELL_BYTES[text[from + cell]];
      if (byte === 0) return false;
      bytes[to + cell] = byte;
    }
    return true;
  }

  /** Returns where the next line goes. Its line feed is there already. */
  #makeRoom(): number {
    const at = this.count * LINE_BYTES;
    if (at === this.#bytes.length) {
      const larger = new Uint8Array(2 * at + LINE_BYTES).fill(LINE_FEED);
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    return at;
  }
}
