import { LiteralReader } from '../formats/array-literal.js';
import { puzzleFields } from '../formats/one-line.js';
import { allowsPlain, plainBoard } from '../formats/plain-line.js';
import { delimiterOf, fieldsOf } from '../formats/table.js';
import { checkedOptions, type ParseOptions } from '../options.js';
import { BlockReader } from './blocks.js';
import { readFlat, untouched } from './cells.js';
import { classify, isFilled, type Row } from './classify-line.js';
import { type Entry, EntryQueue, failure } from './entries.js';
import { LineSplitter, normalise, readError } from './lines.js';

export type { Entry };

/** A line with more cells than a labelled row of a 25×25 is a whole puzzle. */
const MAX_ROW = 27;

/** Reads the puzzles of a text that arrives in chunks of any length, in bounded memory. */
export class PuzzleReader {
  readonly #allowsPlain: boolean;
  readonly #queue: EntryQueue;
  readonly #blocks: BlockReader;
  readonly #lines = new LineSplitter((line, text) => this.#readLine(line, text));
  readonly #literals = new LiteralReader({
    row: (row) => this.#addRow(row),
    boundary: () => this.#blocks.end(),
    tooLarge: (line, reason) => this.#refuse(line, reason),
  });
  /** Whether the last prose was SadMan's heading for a player's progress. */
  #inState = false;

  constructor(options: ParseOptions = {}) {
    const checked = checkedOptions(options);
    this.#allowsPlain = allowsPlain(checked);
    this.#queue = new EntryQueue(checked);
    this.#blocks = new BlockReader(checked, (found) =>
      this.#queue.add({ ...found, mayStack: found.mayStack || this.#inState }),
    );
  }

  /** The puzzles that this chunk completes. */
  push(text: string): Entry[] {
    this.#lines.push(text);
    return this.#queue.take(false);
  }

  end(): Entry[] {
    this.#lines.push('\r');
    this.#endGrids();
    return this.#queue.take(true);
  }

  /** True at the start of a line between puzzles, where each line of 81 of `.0-9` would read as one 9×9. */
  get acceptsPlainLines(): boolean {
    const isAtStart = this.#lines.start === '' && !this.#lines.afterReturn;
    return (
      this.#allowsPlain && isAtStart && !this.#literals.list && this.#blocks.isEmpty && this.#queue.isEmpty
    );
  }

  /** The number of lines ended so far. */
  get line(): number {
    return this.#lines.line - 1;
  }

  /** Counts plain lines that the caller has read by itself. */
  skipPlainLines(count: number): void {
    this.#lines.line += count;
    if (count > 0) this.#queue.previous = undefined;
  }

  #readLine(line: number, raw?: string): void {
    if (raw === undefined) {
      this.#literals.flush();
      this.#refuse(line, 'the line is longer than the limit of 1 MiB');
      return;
    }
    if (this.#addPlain(line, raw)) return;
    const text = normalise(raw);
    const fields = puzzleFields(text);
    const maySolve = /sol|answer/i.test(text);
    for (const field of fields) {
      if (!maySolve && this.#addPlain(line, field)) continue;
      this.#endGrids();
      this.#queue.add({
        line,
        maySolve,
        read: (options) => readFlat({ line, text, cells: [...field] }, options),
      });
    }
    if (fields.length > 0 || this.#literals.read(line, text)) return;

    this.#literals.flush();
    const row = classify(line, text);
    if (row) this.#addRow(row);
    else {
      this.#blocks.end();
      this.#inState = /^\[state]/i.test(text);
    }
  }

  #addPlain(line: number, text: string): boolean {
    const board = this.#allowsPlain && plainBoard(text);
    if (!board) return false;
    this.#endGrids();
    this.#queue.add({ line, read: () => untouched(board) });
    return true;
  }

  #addRow(row: Row): void {
    const delimiter = row.text.length > 34 && delimiterOf(row.text);
    const fields = (delimiter && fieldsOf(row.text, delimiter)) || [];
    // A spreadsheet may pad its rows with any number of empty fields.
    const isSparseLine = fields.findLastIndex(Boolean) > MAX_ROW && Math.sqrt(fields.length) % 1 === 0;
    const cells = isSparseLine ? fields : row.cells;
    if (cells.length <= MAX_ROW || !isFilled(row)) {
      this.#blocks.add(row);
      return;
    }
    this.#blocks.end();
    if (row.kind === 'maybe-cells') return;
    this.#queue.add({
      line: row.line,
      maySolve: !row.text,
      read: (options) => readFlat({ ...row, cells }, options),
    });
  }

  #endGrids(): void {
    this.#literals.flush();
    this.#blocks.end();
  }

  #refuse(line: number, reason: string): void {
    this.#blocks.end();
    this.#queue.add(failure(readError(line, reason, 'too-large')));
  }
}
