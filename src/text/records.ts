// Reading with every format, and with an account of every line.
import type { Board, Position } from '../board/board.js';
import { badOption, type ErrorCode } from '../core/errors.js';
import { openStream } from './formats/all.js';
import type { ReadOptions } from './options.js';
import { boardOf, type TextReader, toPosition } from './parse.js';
import type { TextEntry } from './read/accounting.js';
import { decode, isBytes } from './read/decode.js';
import { VARIANTS_ENTRY } from './read/errors.js';
import type { Format } from './read/format.js';
import { splitLines } from './read/lines.js';

export interface RecordLines {
  /** Its first and its last line, counted from 1. Records that are written on one line share it. */
  line: number;
  endLine: number;
  /** Its first line, as it was written. */
  text: string;
  /** For the header or a row of a table. */
  fields?: string[];
}

export type TextRecord = RecordLines &
  (
    | { kind: 'puzzle'; board: Board; position: Position }
    /** `needs` names the entry that reads a puzzle with extra rules. */
    | { kind: 'invalid'; code: ErrorCode; message: string; needs?: string }
    /** `header` is structure, such as a table's head or a frame. `skipped` is prose, or a puzzle's solution. */
    | { kind: 'header' | 'comment' | 'skipped' }
  );

const CHUNK = 1 << 16;

/** Goes chunk by chunk, so that a caller can stop early. `more` are the formats of variants. */
function* entriesOf(text: string, options: ReadOptions, more?: readonly Format[]): Generator<TextEntry> {
  const stream = openStream(options, more);
  for (let start = 0; start < text.length; start += CHUNK)
    yield* stream.push(text.slice(start, start + CHUNK));
  yield* stream.end();
}

/** For `readPuzzle` and `readPositions`. It stops at the first damaged puzzle. */
export function readerOfAll(more?: readonly Format[]): TextReader {
  return (text, options) => {
    const puzzles: TextEntry[] = [];
    for (const entry of entriesOf(text, options, more)) {
      if (entry.read && puzzles.push(entry) && !entry.position) break;
    }
    return puzzles;
  };
}

export function recordsOf(
  input: string | Uint8Array,
  options: ReadOptions,
  more?: readonly Format[],
): TextRecord[] {
  if (typeof input !== 'string' && !isBytes(input))
    throw badOption('text', 'a string or a Uint8Array', input);
  const text = decode(input);
  const records = Array.from(entriesOf(text, options, more), recordOf);
  // A file that is not text is one record, however long it is.
  if (records[0]?.endLine === Infinity) records[0].endLine = splitLines(text).length;
  return records;
}

function recordOf({ line, endLine, text, fields, kind, position, error }: TextEntry): TextRecord {
  const lines = { line, endLine, text, ...(fields && { fields }) };
  if (kind) return { kind, ...lines };
  if (position) return { kind: 'puzzle', ...lines, board: boardOf(position), position: toPosition(position) };
  const { code, message } = error as NonNullable<typeof error>;
  return {
    kind: 'invalid',
    ...lines,
    code,
    message,
    ...(message.includes(VARIANTS_ENTRY) && { needs: VARIANTS_ENTRY }),
  };
}
