// Turns a source into batches of puzzles: plain data that any thread can answer.

import type { Position } from '../../board/board.js';
import { LINE_BYTES } from '../../engine/sudoku/line-layout.js';
import { openStream } from '../../text/formats/all.js';
import { allowsPlain } from '../../text/formats/plain-line.js';
import type { ReadOptions } from '../../text/options.js';
import type { TextEntry } from '../../text/read/accounting.js';
import { ByteDecoder } from '../../text/read/decode.js';
import type { EntryStream } from '../../text/read/stream.js';
import { recycle, takeBuffer } from '../threads/buffers.js';
import type { Batch, Fault } from './batch.js';

import { isPlain, PlainLines } from './plain-lines.js';

const LINE_FEED = 10;
const MAX_SPAN = 16 * 1024;

export function lineOf({ lines }: Batch, index: number): number {
  return typeof lines === 'number' ? lines + index : lines[index];
}

/** Take the slices in order: taking the last one recycles the batch's buffer. */
export function sliceBatch(batch: Batch, start: number, most: number): Batch {
  if (start === 0 && most >= batch.count) return batch;
  const count = Math.min(most, batch.count - start);
  const end = start + count;
  const lines = typeof batch.lines === 'number' ? batch.lines + start : batch.lines.slice(start, end);
  if (Array.isArray(batch.puzzles)) return { count, lines, puzzles: batch.puzzles.slice(start, end) };
  const puzzles = takeBuffer(count * LINE_BYTES);
  puzzles.set(batch.puzzles.subarray(start * LINE_BYTES, end * LINE_BYTES));
  if (end === batch.count) recycle(batch.moved);
  return { count, lines, puzzles, moved: puzzles.buffer };
}

/** An EntryStream for bytes. Runs of plain lines, which make up most big files, bypass the reader. */
export class BatchReader {
  readonly #decoder = new ByteDecoder();
  readonly #reader: EntryStream;
  readonly #allowsPlain: boolean;
  readonly #plain = new PlainLines();
  #batches: Batch[] = [];

  constructor(options: ReadOptions) {
    this.#reader = openStream(options);
    this.#allowsPlain = allowsPlain(options) && !options.box;
  }

  /** The puzzles that this chunk completes. */
  push(chunk: Uint8Array): Batch[] {
    // Each failed search for plain lines doubles the distance to the next search.
    for (let at = 0, span = 0; at < chunk.length; span = Math.min(2 * span + 1, MAX_SPAN)) {
      const next = this.#skipPlainLines(chunk, at);
      if (next > at) span = 0;
      at = chunk.indexOf(LINE_FEED, next + span) + 1 || chunk.length;
      this.#add(this.#reader.push(this.#decoder.push(chunk.subarray(next, at))));
    }
    return this.#take();
  }

  end(): Batch[] {
    this.#add(this.#reader.push(this.#decoder.end()));
    this.#add(this.#reader.end());
    return this.#take();
  }

  /** Returns the offset at which the reader must continue. */
  #skipPlainLines(chunk: Uint8Array, start: number): number {
    const { nextLine, chosen } = this.#reader;
    if (!this.#decoder.isUtf8 || !this.#allowsPlain || !nextLine || chosen) return start;
    const before = this.#plain.count;
    const end = this.#plain.addRun(chunk, start, nextLine);
    this.#reader.skipLines(this.#plain.count - before);
    return end;
  }

  #add(entries: readonly TextEntry[]): void {
    for (const { line, kind, position, error } of entries) {
      if (kind) continue;
      if (!position) this.#addOther(line, { message: `${error?.message}`, line: error?.line });
      else if (isPlain(position)) this.#plain.add(position.givens, line);
      else this.#addOther(line, position);
    }
  }

  #addOther(line: number, puzzle: Position | Fault): void {
    this.#endPlainLines();
    const last = this.#batches.at(-1);
    if (last && Array.isArray(last.lines) && Array.isArray(last.puzzles)) {
      last.count++;
      last.lines.push(line);
      last.puzzles.push(puzzle);
    } else this.#batches.push({ count: 1, lines: [line], puzzles: [puzzle] });
  }

  #endPlainLines(): void {
    if (this.#plain.count > 0) this.#batches.push(this.#plain.take());
  }

  #take(): Batch[] {
    this.#endPlainLines();
    return this.#batches.splice(0);
  }
}
