import { type ReadOptions, readRecords, type TextRecord } from 'dancing-grid/formats';
import { type Entry, unreadable } from './messages.js';

export interface Entries {
  /** One for each record that is meant as a puzzle. */
  entries: Entry[];
  /** Lines that were taken for prose. */
  skippedLines: number;
}

const NO_PUZZLE =
  'No puzzle was found. Give a line of cells (81 for a 9×9), rows of cells or a link, with . or 0 for a blank.';

export async function readEntries(content: string | Uint8Array, options: ReadOptions): Promise<Entries> {
  const records = readRecords(content, options);
  const kinds = new Set(records.map(({ kind }) => kind));
  if (kinds.has('puzzle') && !kinds.has('invalid')) return entriesOf(records, () => []);

  const { variantEntries } = await import('./variant-entries.js');
  const whole = variantEntries(content, options);
  if (whole.length > 0 && whole.every((entry) => 'position' in entry))
    return { entries: whole, skippedLines: 0 };
  if (!kinds.has('invalid')) return { entries: [unreadable(NO_PUZZLE)], skippedLines: 0 };
  const lines = linesOf(content);
  // Blank lines stand in for those before the record, so that a message names the right line.
  return entriesOf(records, ({ line, endLine }) =>
    variantEntries('\n'.repeat(line - 1) + lines.slice(line - 1, endLine).join('\n'), options),
  );
}

/** Numbered as in the records, which heed the byte-order mark of UTF-16, and every kind of line end. */
function linesOf(content: string | Uint8Array): string[] {
  const encoding = content[0] === 0xff ? 'utf-16le' : content[0] === 0xfe ? 'utf-16be' : 'utf-8';
  const text = typeof content === 'string' ? content : new TextDecoder(encoding).decode(content);
  return text.split(/\r\n|[\n\r\u2028]/);
}

function entriesOf(records: readonly TextRecord[], readVariant: (record: TextRecord) => Entry[]): Entries {
  const entries: Entry[] = [];
  let skippedLines = 0;
  let lastVariantLine = 0;
  for (const record of records) {
    if (record.kind === 'puzzle') entries.push({ position: record.position });
    if (record.kind === 'skipped') skippedLines += record.endLine - record.line + 1;
    if (record.kind !== 'invalid') continue;
    if (!record.needs) entries.push(unreadable(record.message));
    else if (record.line > lastVariantLine) entries.push(...readVariant(record));
    if (record.needs) lastVariantLine = record.endLine;
  }
  return { entries, skippedLines };
}
