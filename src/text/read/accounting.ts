// Every line that the cursor passes, and that is not blank, ends up in an entry. So no format can drop one.
import type { DancingGridError } from '../../core/errors.js';
import { isComment } from '../formats/comments.js';
import { isSequence } from '../formats/grid/classify-line.js';
import { readError } from './errors.js';
import type { Entry, Input, Span } from './format.js';
import type { Line } from './lines.js';

export interface TextEntry extends Entry {
  /** Its first line, as it was written. */
  text: string;
}

/** Borders, brackets and a table's empty rows; a code fence; XML; the headings of SadMan's files; Excel's `sep=`. */
const STRUCTURE =
  /^[\s,;:"'`=+|*[\]{}()-]*$|^\W*--[^\p{L}\d]*$|^```\w*$|^\s*<[?!/\w].*>\s*$|^\[(?:Puzzle|State)\]$|^"?sep=.|^\s*"\w+": \[$/u;

/** The entries of one step, with one more for each line from `start` to before `end` that none of them holds. */
export function accountForLines(entries: Entry[], start: number, end: number, input: Input): TextEntry[] {
  const all: TextEntry[] = [];
  const lineAt = (number: number): Line => input.at(number) as Line;
  const isClaim = (entry: Entry): boolean => !!(entry.read || entry.position || entry.fields);
  // A span that has only a kind gives that kind to all the lines that are left.
  const kindOfRest = entries.find((entry) => !isClaim(entry))?.kind;
  let next = start;
  const addLinesBefore = (number: number): void => {
    for (; next < number; next++) {
      const { raw, text } = lineAt(next);
      if (raw.trim()) all.push({ line: next, endLine: next, kind: kindOfRest ?? kindOf(text), text: raw });
    }
  };

  for (const entry of entries.filter(isClaim).sort((a, b) => a.line - b.line)) {
    addLinesBefore(entry.line);
    if (entry.error && !entry.error.line) entry.error = atLine(entry.line, entry.error);
    // An entry that has neither has become part of the puzzle before it.
    if (entry.read || entry.kind) all.push(Object.assign(entry, { text: lineAt(entry.line).raw }));
    next = Math.max(next, entry.endLine + 1);
  }
  addLinesBefore(end);
  return all;
}

function kindOf(text: string): Span['kind'] {
  if (isComment(text)) return 'comment';
  return STRUCTURE.test(text) || isSequence(text.match(/\w+/g) ?? []) ? 'header' : 'skipped';
}

/** The same error at `line`, for one that has no place, or whose place is inside a field of that line. */
export function atLine(line: number, { message, code }: DancingGridError): DancingGridError {
  const reason = message
    .replace(/^Line \d[^:]*: |\.$/g, '')
    .replace(/^[A-Z](?=[a-z]*[ ,])/, (first) => first.toLowerCase());
  return readError(line, reason, code);
}
