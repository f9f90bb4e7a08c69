// `--format csv`: the input's own columns, then the command's results, then the status.
import { csvFormatRow } from 'd3-dsv';

/** The columns of the table that a puzzle came from. */
export interface Columns {
  width: number;
  /** Its header, if it has one. */
  names?: string[];
}

/** A spreadsheet would run a field that starts like this. A number with a sign is harmless. */
const FORMULA = /^(?![+-]\d+(?:[.,]\d+)?$)\s*[=+\-@]/;

/** A leading `'` makes a spreadsheet keep a field as text. */
export function csvRow(fields: readonly unknown[]): string {
  return csvFormatRow(fields.map((field) => `${field ?? ''}`.replace(FORMULA, "'$&")));
}

/** Input that is no table has one column of its own, the puzzle, unless that is among the results. */
export function showsPuzzle(table: Columns | undefined, results: readonly string[]): boolean {
  return !table && !results.includes('puzzle');
}

/** With its line end; empty for a table that has no header. A name that is taken already gets a number. */
export function csvHeader(table: Columns | undefined, results: readonly string[]): string {
  if (table && !table.names) return '';
  const names = [...(table?.names ?? (showsPuzzle(table, results) ? ['puzzle'] : []))];
  const isTaken = (name: string): boolean => names.some((other) => other.trim().toLowerCase() === name);
  for (const result of results) {
    let name = result;
    for (let number = 2; isTaken(name); number++) name = `${result}_${number}`;
    names.push(name);
  }
  return `${csvRow(names)}\n`;
}

/** The results stay under their names: a short row is filled up, and a long row's extra fields come last. */
export function rowWithResults(
  fields: readonly string[],
  width: number,
  results: readonly unknown[],
): string {
  const own = Array.from({ length: width }, (_, column) => fields[column]);
  const extra = fields.slice(width, fields.findLastIndex(Boolean) + 1);
  return csvRow([...own, ...results, ...extra]);
}
