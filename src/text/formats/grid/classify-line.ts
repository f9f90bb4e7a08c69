// Says what a single line could be in a grid. Only its neighbours can settle some cases.
import { withoutComment } from '../comments.js';
import { HASH } from '../runs.js';
import type { Row } from './row.js';

/** A line with more cells than a labelled row of a 25×25 is a whole puzzle. */
export const MAX_ROW = 27;

export type { Row };

const SEPARATORS = /[\s|,;:!+"'`/\\[\](){}]+/;

/** A bar, three dots that are no ellipsis, or three delimiters. */
const CLEARLY_CELLS = /\||\.\.\d|\d\.\.|\.\d\.\d*\.|\.{4}|(?:[,;\t][^,;\t]{0,3}){3}/;
/** A capitalised word, an assignment, or the names of columns. */
const WORDS = /[A-Z][a-z]{2}|[a-z] =|\b[cC]1\W+[cC]2\b/;
/** Standing alone, since `.1.5.2074` is a row. */
const DATE_OR_TIME =
  /(?<![\w.-])(?:20\d\d([-./])\d\d\1\d\d|(?:\d\d\.\d\d\.|\d\d?\/\d\d?\/)20\d\d)(?![\w.-])|\b\d\d?:\d\d\b/;

/** pandas writes `3.0` for 3. */
const FLOAT_END = /(?<=(?:^|[,;\t])\d\d?)\.0(?![^,;\t])/g;

export function isFilled(row: Row): boolean {
  return row.kind === 'cells' || row.kind === 'maybe-cells';
}

/** The most common number of cells in a row. */
export function widthOf(rows: Row[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}

export function keepColumns(rows: Row[], keep: (cell: string, column: number) => unknown): Row[] {
  return rows.map((row) => ({ ...row, cells: row.cells.filter(keep) }));
}

function tokensOf(text: string): string[] {
  return text.split(SEPARATORS).filter(Boolean);
}

/** Nothing for prose. */
export function classify(line: number, text: string): Row | undefined {
  // Between bars, `#12` is a marked cell and no comment.
  const cells = withoutComment(text, text.lastIndexOf('|') + 1)
    .replace(HASH, '')
    .replace(FLOAT_END, '')
    .replaceAll('\\n', ' ');
  const row = asRow(line, cells);
  return isFilled(row) && isProse(row) ? cellsAmidProse(row) : row;
}

function asRow(line: number, text: string): Row {
  const tokens = tokensOf(text);
  const symbols = tokens.join('');
  const cells = isCompact(tokens) ? [...symbols] : tokens;
  const row = (kind: Row['kind']): Row => ({ line, text, cells, kind });
  if (/^[\s,;"]*$/.test(text)) return row(text.length > 2 ? 'empty' : 'gap');
  if (!/[\p{L}\d]/u.test(text) && /[^\s.|,;"'![\]{}]/.test(text)) return row('border');
  const isClearlyCells =
    tokens.length > 5 ||
    CLEARLY_CELLS.test(text) ||
    (symbols.length > 8 && /00|--|__|\*\*|xx|^[^a-z]{12,}$/i.test(text));
  return row(isClearlyCells ? 'cells' : 'maybe-cells');
}

/** Whether each character is a cell (`53. .7. ...`), and not each token (`12 . 7`, or pencil marks). */
function isCompact(tokens: string[]): boolean {
  const { length } = tokens;
  if (length < 4) return true;
  if (tokens.some((token) => /^(?:.|-1|null|none|\d\.0)$/i.test(token))) return false;
  if (length < 9) return new RegExp(`[^1-${length}]`).test(tokens.join(''));
  // A whole puzzle in rows or thirds of rows, or else pencil marks, which have no blanks.
  return (
    tokens.some((token) => /..[0.x_]|--/i.test(token)) ||
    tokens.every((token) => token.length === length && token !== '123456789')
  );
}

/** Prose has a word, a date, or two letters that no row of its length could hold. */
function isProse({ text, cells }: Row): boolean {
  const words = text.replace(/\b(?:null|none|nil|nan|u\d)\b|x/gi, '');
  if (WORDS.test(words) || DATE_OR_TIME.test(words)) return true;
  const tokens = tokensOf(text);
  if (tokens.every((token) => /^r?\d+$|^[!-~]$/.test(token))) return false;
  const letters = words.toUpperCase().match(/\p{L}/gu) ?? [];
  const isMistypedRow = letters.length < 5 && CLEARLY_CELLS.test(text) && /^\W*\d.*\d|^\.|#/.test(text);
  const isEven = tokens.every((token) => token.length === tokens[0].length);
  const longest = isEven && cells.length > 16 ? 25 : 16;
  const reach = / {2}|\|/.test(text.trim()) ? longest : Math.min(longest, cells.length);
  return !isMistypedRow && new Set(letters.filter((letter) => letter.charCodeAt(0) > 64 + reach)).size > 1;
}

/** A row, or a whole puzzle, after a label or before a note. */
function cellsAmidProse({ line, text }: Row): Row | undefined {
  for (const { 0: run, index } of text.matchAll(/(?<![\w.])[\d.|][\d.\s,|]{8,}/g)) {
    const { kind, cells } = asRow(line, run);
    if (kind !== 'cells' || cells.length < 9 || !/\d/.test(run) || DATE_OR_TIME.test(run)) continue;
    const isPuzzle = cells.length > 60 || (cells.length > 13 && /\.\.\d+\.+\d|\d\.\d+\.\./.test(run));
    return { line, text: ' '.repeat(index) + run, cells, kind: isPuzzle ? kind : 'maybe-cells' };
  }
  return undefined;
}

/** Whether these are the labels of rows or columns: 1 2 3, 0 1 2, A B C (perhaps with no I), or r1 r2 r3. */
export function isSequence(labels: string[]): boolean {
  const numbers = labels.map((label) =>
    Number.parseInt(label.replace(/^\D+(?=\d)/, ''), /\d/.test(label) ? 10 : 36),
  );
  const follows = (number: number, at: number): boolean =>
    at === 0
      ? number < 2 || number === 10
      : number === numbers[at - 1] + 1 || (number === 19 && numbers[at - 1] === 17);
  return labels.length > 3 && numbers.every(follows);
}
