import type { Position } from '../../board/board.js';
import { LINE_BYTES } from '../../engine/sudoku/line-layout.js';
import type { Columns } from '../output/csv.js';
import { recycle, takeBuffer } from '../threads/buffers.js';
import type { Sized } from '../threads/ordered-jobs.js';
import type { Movable } from '../threads/thread-pool.js';

export const LINE_FEED = 0x0a;

/** Why a puzzle cannot be read. `line` is the line of the fault; the message contains it too. */
export interface Fault {
  message: string;
  line?: number;
  /** The first line of the damaged puzzle. */
  text?: string;
}

export interface Batch extends Sized, Movable {
  /** The line on which each puzzle starts. For puzzles on consecutive lines, only the first line. */
  lines: number[] | number;
  /** Ordinary 9×9s are stored as plain lines, which are very cheap to send to a thread. */
  puzzles: Uint8Array | (Position | Fault)[];
  /** For CSV output: the table that the puzzles came from, and their rows. Plain lines have theirs as bytes. */
  table?: Columns;
  rows?: Uint8Array | string[][];
}

export function lineOf({ lines }: Batch, index: number): number {
  return typeof lines === 'number' ? lines + index : lines[index];
}

/**
 * Take the slices in order: each removes its rows from the batch, and the last recycles the batch's buffer.
 * Rows that are bytes are a view of the input's chunk until then, so they are always copied.
 */
export function sliceBatch(batch: Batch, start: number, most: number): Batch {
  if (start === 0 && most >= batch.count && !(batch.rows instanceof Uint8Array)) return batch;
  const count = Math.min(most, batch.count - start);
  const end = start + count;
  const lines = typeof batch.lines === 'number' ? batch.lines + start : batch.lines.slice(start, end);
  const { table } = batch;
  if (Array.isArray(batch.puzzles)) {
    const rows = (batch.rows as string[][] | undefined)?.splice(0, count);
    return { count, lines, table, rows, puzzles: batch.puzzles.slice(start, end) };
  }
  const length = count * LINE_BYTES;
  const rows = takeRows(batch, end === batch.count ? Infinity : count);
  const bytes = takeBuffer(length + (rows?.length ?? 0));
  bytes.set(batch.puzzles.subarray(start * LINE_BYTES, end * LINE_BYTES));
  if (rows) bytes.set(rows, length);
  if (end === batch.count) recycle(batch.moved);
  return {
    count,
    lines,
    table,
    rows: rows && bytes.subarray(length),
    puzzles: bytes.subarray(0, length),
    moved: bytes.buffer,
  };
}

function takeRows(batch: Batch, count: number): Uint8Array | undefined {
  const rows = batch.rows as Uint8Array | undefined;
  if (!rows || count === Infinity) return rows;
  const bytes = asBuffer(rows);
  let end = 0;
  for (let row = 0; row < count; row++) end = bytes.indexOf(LINE_FEED, end) + 1;
  batch.rows = rows.subarray(end);
  return rows.subarray(0, end);
}

/** The same memory, with a Buffer's fast methods. */
export function asBuffer({ buffer, byteOffset, length }: Uint8Array): Buffer {
  return Buffer.from(buffer, byteOffset, length);
}

/** The fields of each row. Rows that are stored as bytes have no quotes. */
export function fieldsOfRows({ rows }: Batch): string[][] | undefined {
  if (!rows || Array.isArray(rows)) return rows;
  return asBuffer(rows)
    .toString('latin1')
    .split(/\r?\n/)
    .map((row) => row.split(','));
}
