import type { DancingGridError } from '../../core/errors.js';
import { readError } from './errors.js';

/** The limit on a line, and on the text of one puzzle. */
export const MAX_TEXT = 1 << 20;

export function lineTooLong(number: number): DancingGridError {
  return readError(number, 'the line is longer than the limit of 1 MiB', 'too-large');
}

export interface Line {
  /** Counted from 1. */
  number: number;
  raw: string;
  /** The line after `normalise`; empty if it is past the limit. */
  text: string;
}

export function lineOf(raw: string, number: number): Line {
  return { number, raw, text: raw.length > MAX_TEXT ? '' : normalise(raw) };
}

/** Splitting at a string is several times as fast as splitting at a pattern. */
export function splitLines(text: string): string[] {
  return text.split(/[\r\u2028]/.test(text) ? /\r\n|[\n\r\u2028]/ : '\n');
}

/** Cuts chunks into lines. A line past the limit is reported once, with no text. */
export class LineSplitter {
  readonly #take: (line: number, text?: string) => void;
  /** The number of the line being read. */
  line = 1;
  /** Its text so far; nothing while a long line is being skipped. */
  start: string | undefined = '';
  afterReturn = false;

  constructor(take: (line: number, text?: string) => void) {
    this.#take = take;
  }

  push(chunk: string): void {
    if (!chunk) return;
    const parts = splitLines(this.afterReturn && chunk[0] === '\n' ? chunk.slice(1) : chunk);
    this.afterReturn = chunk.endsWith('\r');
    for (let index = 0; index < parts.length; index++) {
      if (index > 0) {
        if (this.start !== undefined) this.#take(this.line, this.start);
        this.line++;
        this.start = '';
      }
      if (this.start === undefined) continue;
      this.start += parts[index];
      if (this.start.length > MAX_TEXT) {
        this.start = undefined;
        this.#take(this.line);
      }
    }
  }
}

/** Characters that NFKC leaves alone, with the ASCII that they stand for. Heavy borders differ from light ones. */
const LOOKALIKES: [RegExp, string][] = [
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours start with one
  [/[\0\x1a\u200b-\u200f\ufeff]|\x1b\[[\d;]*m/g, ''],
  [/[│┃┆┊║¦]/g, '|'],
  [/[─┄┈‐-―−ー]/g, '-'],
  [/[━═]/g, '='],
  [/[─-╿]/g, '+'],
  [/[·•∙⋅・。□○〇]/g, '.'],
  // Not `"`, which would end the JSON string or the CSV field that holds them.
  [/[‘’“”]/g, "'"],
  [/、/g, ','],
  [/×/g, 'x'],
];

/** What an email, a forum or YAML puts around a line. */
const MARKUP = /^>+|\[\/?code]|^ *- (?=["'[])/gi;

/** The text in ASCII where it has an equivalent, and without markup. Comments stay: only a format knows them. */
export function normalise(text: string): string {
  const ascii = /[^\t -~]/.test(text)
    ? LOOKALIKES.reduce((result, [from, to]) => result.replace(from, to), text.normalize('NFKC'))
    : text;
  return ascii.replace(MARKUP, '');
}
