import {
  DancingGridError,
  type Position,
  type ReadOptions,
  readRecords,
  type TextRecord,
} from 'dancing-grid/formats';
import { type Unreadable, unreadable } from './messages.js';

export type Entry = { position: Position } | Unreadable;

export interface Entries {
  /** One for each record that is meant as a puzzle. */
  entries: Entry[];
  /** Lines that were taken for prose. */
  skippedLines: number;
}

const NO_PUZZLE =
  'No puzzle was found. Give a line of cells (81 for a 9×9), rows of cells or a link, with . or 0 for a blank.';

async function variantEntry(content: string | Uint8Array, { line, endLine }: TextRecord): Promise<Entry> {
  const { parse } = await import('dancing-grid/variants');
  const text = typeof content === 'string' ? content : new TextDecoder().decode(content);
  try {
    const givens = parse(
      text
        .split('\n')
        .slice(line - 1, endLine)
        .join('\n'),
    );
    return { position: { givens, entries: givens.cells.map(() => 0) } };
  } catch (error) {
    if (error instanceof DancingGridError) return unreadable(error.message);
    throw error;
  }
}

export async function readEntries(content: string | Uint8Array, options: ReadOptions): Promise<Entries> {
  const entries: Entry[] = [];
  let skippedLines = 0;
  for (const record of readRecords(content, options)) {
    if (record.kind === 'puzzle') entries.push({ position: record.position });
    if (record.kind === 'invalid')
      entries.push(record.needs ? await variantEntry(content, record) : unreadable(record.message));
    if (record.kind === 'skipped') skippedLines += record.endLine - record.line + 1;
  }
  return { entries: entries.length > 0 ? entries : [unreadable(NO_PUZZLE)], skippedLines };
}
