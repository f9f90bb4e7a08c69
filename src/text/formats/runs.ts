// A run is a puzzle written as symbols with nothing between them: alone on a line, or among other fields.
import type { Position } from '../../board/board.js';
import type { ParseOptions } from '../options.js';
import { readFlat, withoutEntries } from '../read/cells.js';
import { readError } from '../read/errors.js';
import { withoutComment } from './comments.js';
import { allowsPlain, plainBoard } from './plain-line.js';

/** What a spreadsheet makes of a long number: `4.30E+78`, or its first 15 digits and then zeros. */
const SCIENTIFIC = /\b\d(?:[.,]\d+)?E\+(?:[3-9]\d|\d{3})\b/i;
const ROUNDED = /^[1-9]\d{8}(?!0{6})\d{6}0{66,}$/;

/** MD5, SHA-1 or SHA-256. No puzzle of such a length mixes digits and letters. */
export const HASH =
  /(?<!\w)(?=(?:\d*[a-f]){3})(?=[0a-f]*[1-9])(?:[\da-f]{32}|[\da-f]{40}|[\da-f]{64})(?![\w.*-])/i;

const FIELD = /\d,\d+E\+\d+|\b\d(?:\.\d+)?E\+\d+|[^\s,;:|"'`=<>()[\]{}&/#\\]{14,}/gi;

/** The runs of a line that resemble cells: puzzles, solutions, and damaged ones of either. */
export function runsIn(text: string): string[] {
  const first = text.match(FIELD)?.find((field) => field.length === 16 || isLongRun(field));
  if (!first) return [];
  const fields: string[] = withoutComment(text, text.indexOf(first)).match(FIELD) ?? [];
  const runs = fields.filter(isLongRun);
  if (runs.length > 0) return runs.map((run) => withoutPunctuation(run, text));
  return fields.length < 4 ? fields.filter((field) => isSmallRun(field, withoutComment(text, 0))) : [];
}

/** Tells a puzzle from a border, a long word or a hash. */
function isLongRun(field: string): boolean {
  if (field.length < 27) return SCIENTIFIC.test(field);
  if (/^[\d.]+$/.test(field)) return true;
  if (!/[a-z\d]/i.test(field) || field.replace(HASH, '') === '') return false;
  const share = (pattern: RegExp): number => 1 - field.replace(pattern, '').length / field.length;
  if (share(/[\d.*_?xo-]+/gi) > 0.9 || share(/[A-I.]+/gi) === 1) return true;
  const hasWord = /[A-Z][a-z]{3}/.test(field);
  return hasWord ? field.length > 80 && share(/[\d.]+/g) > 0.7 : field.length > 90 || share(/[.*_-]/g) > 0.3;
}

/** Alone, 16 symbols may be a row of a 16×16; beside other fields they are a 4×4. */
function isSmallRun(field: string, text: string): boolean {
  return (
    /^(?=.*[1-4])[0-4.*_x-]+$/i.test(field) &&
    (field.length === 16 || /\D/.test(field)) &&
    /\w{3}|[.\d]{3}|\w,|,\w/.test(text.replace(field, ''))
  );
}

/** In a sentence, a full stop or a question mark after the cells is no blank. */
function withoutPunctuation(run: string, text: string): string {
  const cells = run.replace(/[.?!]$/, '');
  const isSentence = !text[999] && /[a-z] [a-z]+\W+\n|\n.* [a-z]+[.?!]$/.test(text.replace(run, '\n'));
  return isSentence && (isWhole(cells) || !cells.includes(run.slice(-1))) ? cells : run;
}

function isWhole(run: string): boolean {
  return Math.sqrt(run.length) % 1 === 0;
}

/** In a run with letters, 0 and X may be values. */
export function hasBlanks(run: string): boolean {
  return /[.*_?-]/.test(run) || (/[0xo]/i.test(run) && !/[a-np-w]/i.test(run) && !ROUNDED.test(run));
}

/** Of the runs in one line or one object, those that are meant as puzzles, leaving out labels and solutions. */
export function choosePuzzles<Item>(items: Item[], runOf: (item: Item) => string): Item[] {
  const unsolved = items.filter((item) => hasBlanks(runOf(item)));
  const whole = unsolved.map(runOf).filter(isWhole);
  const longest = (whole.length ? whole : items.map(runOf)).reduce(
    (most, run) => Math.max(most, run.length),
    0,
  );
  const isLong = (item: Item): boolean => runOf(item).length > longest * 0.7;
  // With no whole puzzle among them, the runs are the pieces of one, perhaps beside its solution.
  return whole.length ? unsolved.filter(isLong) : [...unsolved, ...items.filter(isLong)].slice(0, 1);
}

/** Whether a later run is the first one partly filled in: a player's progress, and no puzzle of its own. */
export function hasProgress([puzzle, ...others]: string[]): boolean {
  return others.some(
    (run) =>
      run !== puzzle && hasBlanks(run) && [...puzzle].every((cell, at) => cell < '1' || cell === run[at]),
  );
}

/** Whether a line starts as `other` does before its puzzle, numbers apart: with `Game 2: `, or a link's address. */
export function hasLabelOf(other: string, text: string): boolean {
  const label = other.slice(0, other.indexOf(runsIn(other)[0] ?? '')).replace(/\d/g, '');
  return /[a-z].*[:=]\W*$/i.test(label) && text.replace(/\d/g, '').startsWith(label);
}

export function readRun(line: number, text: string, run: string, options: ParseOptions): Position {
  if (SCIENTIFIC.test(run) || ROUNDED.test(run)) {
    const found = run[80] ? 'rounded to 15 digits' : 'in scientific notation';
    throw readError(
      line,
      `found cells ${found}: a spreadsheet turned this into a number; import the column as text`,
    );
  }
  const board = allowsPlain(options) && plainBoard(run);
  return board ? withoutEntries(board) : readFlat({ line, text, cells: [...run] }, options);
}

/** A puzzle that was cut to 64, 36 or 16 cells must not pass for a smaller one, if its solution shows the size. */
export function sizedBy(solution: string, options: ParseOptions): ParseOptions {
  return /^[1-9]{81}$/.test(solution) ? { ...options, size: options.size ?? 9 } : options;
}
