// Turns a source into batches of puzzles: plain data that any thread can answer.
import type { Position } from '../../board/board.js';
import type { RowLayout } from '../../engine/sudoku/scan-lines.js';
import { openStream } from '../../text/formats/all.js';
import { allowsPlain } from '../../text/formats/plain-line.js';
import { holdsRules } from '../../text/formats/rules.js';
import type { Table } from '../../text/formats/table/format.js';
import type { ReadOptions } from '../../text/options.js';
import type { TextEntry } from '../../text/read/accounting.js';
import { ByteDecoder } from '../../text/read/decode.js';
import type { EntryStream } from '../../text/read/stream.js';
import { VARIANT_FORMATS } from '../../variants/formats/list.js';
import { type Batch, type Fault, LINE_FEED } from './batch.js';
import { isPlain, PlainLines } from './plain-lines.js';
import type { SkippedLine } from './skipped-lines.js';

/** An EntryStream for bytes. Runs of plain lines and rows, which make up most big files, bypass the stream. */
export class BatchReader {
  /** The caller removes them as it reports them. */
  readonly skipped: SkippedLine[] = [];
  readonly #decoder = new ByteDecoder();
  readonly #stream: EntryStream;
  readonly #options: ReadOptions;
  readonly #keepsRows: boolean;
  readonly #plain = new PlainLines();
  #batches: Batch[] = [];
  /** How many bytes go to the stream before the next search for plain lines. Each failed search doubles it. */
  #distance = 0;

  /** `keepsRows` is for CSV output. */
  constructor(options: ReadOptions, keepsRows = false) {
    this.#stream = openStream(options, VARIANT_FORMATS);
    this.#options = options;
    this.#keepsRows = keepsRows;
  }

  /** The puzzles that this chunk completes. */
  push(chunk: Uint8Array): Batch[] {
    for (
      let at = 0;
      at < chunk.length;
      this.#distance = Math.min(2 * this.#distance + 1, chunk.length / 4) | 0
    ) {
      const next = this.#skipPlainLines(chunk, at);
      if (next > at) this.#distance = 0;
      at = chunk.indexOf(LINE_FEED, next + this.#distance) + 1 || chunk.length;
      this.#add(this.#stream.push(this.#decoder.push(chunk.subarray(next, at))));
    }
    return this.#take();
  }

  end(): Batch[] {
    this.#add(this.#stream.push(this.#decoder.end()));
    this.#add(this.#stream.end());
    return this.#take();
  }

  /** Returns the offset at which the stream must continue. */
  #skipPlainLines(chunk: Uint8Array, start: number): number {
    const { nextLine } = this.#stream;
    const table = this.#stream.chosen as Table | undefined;
    const { column, inputFormat = 'lines', box } = this.#options;
    const layout = table && this.#rowLayoutOf(table);
    const isPossible = table
      ? layout
      : column === undefined && (inputFormat === 'lines' || inputFormat === 'csv');
    if (
      !nextLine ||
      !isPossible ||
      !this.#decoder.isUtf8 ||
      !allowsPlain(this.#options) ||
      (box && box.rows * box.columns !== 9)
    )
      return start;

    if (layout?.isCopied) this.#endPlainLines();
    const before = this.#plain.count;
    const end = this.#plain.addRun(chunk, start, nextLine, layout);
    this.#stream.skipLines(this.#plain.count - before);
    if (layout?.isCopied && end > start) {
      this.#batches.push({
        ...this.#plain.take(),
        table: table?.layout,
        rows: chunk.subarray(start, end),
      });
    }
    return end;
  }

  /** Nothing if the rows of this table must all go through the stream. */
  #rowLayoutOf({ layout: { delimiter, width, column, columns, names } }: Table): RowLayout | undefined {
    const mayHaveRules = names?.some((name) => holdsRules([name.trim(), 'killer']));
    if (columns > 1 || mayHaveRules || delimiter === '|' || (this.#keepsRows && delimiter !== ','))
      return undefined;
    return {
      delimiter,
      width,
      column,
      hasHeader: !!names || !!this.#options.column,
      isCopied: this.#keepsRows,
    };
  }

  #add(entries: readonly TextEntry[]): void {
    for (const entry of entries) {
      const { line, text, kind, position, error, fields } = entry;
      if (kind === 'skipped') this.skipped.push({ line, text });
      if (kind) continue;
      if (!position) this.#addOther(entry, { message: `${error?.message}`, line: error?.line, text });
      else if (isPlain(position) && !(fields && this.#keepsRows)) this.#plain.add(position.givens, line);
      else this.#addOther(entry, position);
    }
  }

  #addOther({ line, fields = [], next }: TextEntry, puzzle: Position | Fault): void {
    this.#endPlainLines();
    const table = this.#keepsRows ? (next as Table | undefined)?.layout : undefined;
    let last = this.#batches.at(-1);
    if (!last || !Array.isArray(last.puzzles) || last.table !== table) {
      last = { count: 0, lines: [], puzzles: [], table, rows: table && [] };
      this.#batches.push(last);
    }
    last.count++;
    (last.lines as number[]).push(line);
    (last.puzzles as (Position | Fault)[]).push(puzzle);
    (last.rows as string[][] | undefined)?.push(fields);
  }

  #endPlainLines(): void {
    if (this.#plain.count > 0) this.#batches.push(this.#plain.take());
  }

  #take(): Batch[] {
    this.#endPlainLines();
    return this.#batches.splice(0);
  }
}
