// Splits lines into the fields of delimited text or of a Markdown table.
import { type DSV, dsvFormat } from 'd3-dsv';
import type { Input } from '../../read/format.js';
import type { Line } from '../../read/lines.js';

export const DELIMITERS = ['\t', ';', ',', '|'];

/** The most lines that one quoted field may span. */
const MAX_ROW_LINES = 200;

export interface TableRow {
  line: number;
  endLine: number;
  fields: string[];
}

const parsers = new Map<string, DSV>();

export function rowAt(line: Line, delimiter: string, input: Input): TableRow {
  if (delimiter === '|') return { line: line.number, endLine: line.number, fields: markdownFields(line.raw) };
  const { text, endLine } = withContinuation(line, delimiter, input);
  if (!parsers.has(delimiter)) parsers.set(delimiter, dsvFormat(delimiter));
  const [fields = ['']] = (parsers.get(delimiter) as DSV).parseRows(text);
  return { line: line.number, endLine, fields };
}

function markdownFields(raw: string): string[] {
  const inner = raw.trim().replace(/^\|(.*?)\|?$/, '$1');
  return inner.split(/(?<!\\)\|/).map((field) => field.trim().replaceAll('\\|', '|'));
}

/**
 * A quoted field may go on over several lines. A quote that is never closed properly is damage, and must not
 * take the following rows with it, so the row then ends with its line.
 */
function withContinuation(first: Line, delimiter: string, input: Input): { text: string; endLine: number } {
  const alone = { text: first.raw.replace(/^\ufeff/, ''), endLine: first.number };
  if (!alone.text.includes('"')) return alone;
  const closedField = new RegExp(`(^|${delimiter})"[^"]*(?:""[^"]*)*"(?=${delimiter}|$)`, 'g');
  const openField = new RegExp(`(?:^|${delimiter})"[^"]*(?:""[^"]*)*$`);
  let { text, endLine } = alone;
  for (; openField.test(text.replace(closedField, '$1')); endLine++) {
    const next = endLine - first.number < MAX_ROW_LINES && input.at(endLine + 1);
    if (!next) return alone;
    text += `\n${next.raw}`;
  }
  return text.replace(closedField, '$1').includes('\n') ? alone : { text, endLine };
}

/** A row of empty fields, or the line under the head of a Markdown table. */
export function isEmptyRow({ fields }: TableRow): boolean {
  return fields.every((field) => /^(?::?-+:?)?$/.test(field.trim())) && fields.join('').length !== 81;
}

/** A field for each cell of one row, or for each row of one puzzle. */
export function isRowOfGrid({ fields }: TableRow): boolean {
  const isPart = (field: string): boolean => field.trim().length < 4 || field.length === fields.length;
  return fields.length > 3 && fields.findLastIndex(Boolean) < 30 && fields.every(isPart);
}
