import { openStream } from '../../src/text/formats/all.js';
import { INKALA, INKALA_SOLUTION } from '../support/puzzles.js';
import { lineOf } from '../support/reference.js';
import { groups } from './layouts.js';

export const A = INKALA;
export const SOLVED = INKALA_SOLUTION;
/** Peter Norvig's sparse puzzle, which has rows with no digit. */
export const B = '.....6....59.....82....8....45........3........6..3.54...325..6..................';
export const C = [...A].reverse().join('');

export const zeros = (text) => text.replaceAll('.', '0');
export const cellsOf = (line, blank = '.') =>
  groups(
    [...line].map((cell) => (cell === '.' ? blank : cell)),
    Math.sqrt(line.length),
  );
export const rowsOf = (line, between = '', blank = '.') =>
  cellsOf(line, blank).map((row) => row.join(between));
export const gridOf = (line, between = '', blank = '.') => rowsOf(line, between, blank).join('\n');

export function entriesOf(chunks, options = {}) {
  const reader = openStream(options);
  return [...chunks.flatMap((chunk) => reader.push(chunk)), ...reader.end()]
    .filter((entry) => entry.read)
    .map(({ line, position, error }) => (position ? { line, position } : { line, error }));
}

/** Each puzzle of the text as a canonical line, and each damaged one as its message. */
export function outcomes(text, options = {}) {
  return entriesOf([text], options).map((entry) => {
    if ('error' in entry) return entry.error.message;
    const { givens, entries } = entry.position;
    return lineOf({ ...givens, cells: givens.cells.map((given, cell) => given || entries[cell]) });
  });
}
