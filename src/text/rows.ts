// Says what a single line could be in a grid. Only its neighbours can settle some cases.
import type { Cells } from './cells.js';

export interface Row extends Cells {
  /**
   * `sure`: cells, so never skipped. `weak`: cells, or a title such as a number or a date.
   * `rule`: a border, or a row of blanks such as `-`. `empty`: a spreadsheet's row of blanks, or its padding.
   * `gap`: an empty line.
   */
  kind: 'sure' | 'weak' | 'rule' | 'empty' | 'gap';
}

const SEPARATORS = /[\s|,;:!+"'`/\\[\]]+/;

/** A bar, three dots that are no ellipsis, or three delimiters. */
const SURE = /\||\.\.\d|\d\.\.|\.\d\.\d*\.|\.{4}|(?:[,;\t][^,;\t]{0,3}){3}/;
const CAPITALISED_OR_DATED = /[A-Z][a-z]{2}|20\d\d([-./])\d\d\1\d|\d[./]\d\d?[./]20\d\d|\b\d\d?:\d\d\b/;

export function isFilled(row: Row): boolean {
  return row.kind === 'sure' || row.kind === 'weak';
}

export function tokensOf(text: string): string[] {
  return text.split(SEPARATORS).filter(Boolean);
}

/** Nothing for prose. */
export function classify(line: number, text: string): Row | undefined {
  const tokens = tokensOf(text);
  const cells = isCompact(tokens) ? [...tokens.join('')] : tokens;
  const row = (kind: Row['kind']): Row => ({ line, text, cells, kind });
  if (/^[\s,;"]*$/.test(text)) return row(text.length > 2 ? 'empty' : 'gap');
  if (!/[\p{L}\d]/u.test(text) && /[^\s.|,;"'!]/.test(text)) return row('rule');
  if (isProse(text, tokens, cells.length)) return cellsAmidProse(line, text);
  const isSure =
    tokens.length > 5 ||
    SURE.test(text) ||
    (cells.length > 8 && /00|--|__|\*\*|xx|^[^a-z]{12,}$/i.test(text));
  return row(isSure ? 'sure' : 'weak');
}

/** Whether each character is a cell (`53. .7. ...`), and not each token (`12 . 7`, or pencil marks). */
function isCompact(tokens: string[]): boolean {
  const { length } = tokens;
  if (length < 4) return true;
  if (tokens.some((token) => token.length < 2 || /^-1$|^n[uo]\w\w$|^\d\.0$/i.test(token))) return false;
  if (length < 9) return new RegExp(`[^1-${length}]`).test(tokens.join(''));
  // A whole puzzle in rows or thirds of rows, or else pencil marks, which have no blanks.
  return (
    tokens.some((token) => /..[0.x_-]/i.test(token)) ||
    tokens.every((token) => token.length === length && token !== '123456789')
  );
}

/** Prose has a capitalised word, a date, or two letters that no row of its length could hold. */
function isProse(text: string, tokens: string[], count: number): boolean {
  const words = text.replace(/\b(?:null|none|nil|nan|u\d)\b|x/gi, '');
  if (CAPITALISED_OR_DATED.test(words)) return true;
  if (tokens.every((token) => token.length === 1) && !/[^\t -~]/.test(text)) return false;
  const even = tokens.every((token) => token.length === tokens[0].length);
  const reach = even && count > 16 ? 25 : Math.min(16, / {2}|\|/.test(text.trim()) ? 16 : count);
  const letters = words.toUpperCase().match(/\p{L}/gu) ?? [];
  return new Set(letters.filter((letter) => letter.charCodeAt(0) > 64 + reach)).size > 1;
}

/** A row, or a whole puzzle, after a label or before a note. */
function cellsAmidProse(line: number, text: string): Row | undefined {
  for (const { 0: run, index } of text.matchAll(/(?<![\w.])[\d.|][\d.\s,|]{8,}/g)) {
    const row = classify(line, ' '.repeat(index) + run);
    if (row?.kind === 'sure' && row.cells.length > 8 && /\d/.test(run))
      return { ...row, kind: row.cells.length > 60 ? 'sure' : 'weak' };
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
