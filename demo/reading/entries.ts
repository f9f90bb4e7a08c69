import type { DancingGridError, ParseOptions } from 'dancing-grid';
import { readRecords } from 'dancing-grid/formats';
import type { Position } from 'dancing-grid/position';

export interface Unreadable {
  code: DancingGridError['code'];
  message: string;
}

export type Entry = { position: Position } | Unreadable;

export interface Entries {
  /** One for each record that is meant as a puzzle. */
  entries: Entry[];
  /** Lines that were taken for prose. */
  skippedLines: number;
}

export async function readEntries(content: string | Uint8Array, options: ParseOptions): Promise<Entries> {
  const entries: Entry[] = [];
  let skippedLines = 0;
  for (const record of readRecords(content, options)) {
    if (record.kind === 'puzzle') entries.push({ position: record.position });
    if (record.kind === 'invalid') entries.push(unreadable(record));
    if (record.kind === 'skipped') skippedLines += record.endLine - record.line + 1;
  }
  if (entries.length === 0) entries.push({ code: 'bad-puzzle', message: NO_PUZZLE });
  return { entries, skippedLines };
}

const NO_PUZZLE =
  'No puzzle was found. Give a line of cells (81 for a 9×9), rows of cells or a link, with . or 0 for a blank.';

/** The package's advice to name an option or a flag is no use on a page. */
function unreadable({ code, message }: Unreadable): Unreadable {
  return { code, message };
}
