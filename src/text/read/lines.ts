import { DancingGridError, type ErrorCode } from '../../core/errors.js';

/** The limit on a line, and on the text of one puzzle. */
export const MAX_TEXT = 1 << 20;

export interface Line {
  /** Counted from 1; 0 for cells that come from an array and not from text. */
  line: number;
  text: string;
}

export function readError(
  line: number,
  reason: string,
  code: ErrorCode = 'bad-puzzle',
  column = 0,
): DancingGridError {
  const place = line
    ? `Line ${line}${column ? `, column ${column}` : ''}: ${reason[0]}`
    : reason[0].toUpperCase();
  return new DancingGridError(code, `${place}${reason.slice(1)}.`, {
    line: line || undefined,
    column: column || undefined,
  });
}

export function ambiguous(line: number, one: string, other: string, option: string): DancingGridError {
  const reason = `this reads as ${one} and as ${other}; set ${option} (--${option}) to say which`;
  return readError(line, reason, 'ambiguous');
}

/** Cuts chunks into lines at LF, CRLF or CR. A line past the limit is reported once, with no text. */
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
    const text = this.afterReturn && chunk[0] === '\n' ? chunk.slice(1) : chunk;
    this.afterReturn = chunk.endsWith('\r');
    const parts = text.split(/[\r\u2028]/.test(text) ? /\r\n|[\n\r\u2028]/ : '\n');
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

/** What NFKC leaves alone, with the ASCII that it stands for. Heavy borders stay apart from light ones. */
const LOOKALIKES: [RegExp, string][] = [
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours start with one
  [/[\0\u200b-\u200f\ufeff]|\x1b\[[\d;]*m/g, ''],
  [/[│┃┆┊║¦]/g, '|'],
  [/[─┄┈‐-―−ー]/g, '-'],
  [/[━═]/g, '='],
  [/[─-╿]/g, '+'],
  [/[·•∙⋅・。□○〇]/g, '.'],
  [/[‘’“”]/g, '"'],
  [/、/g, ','],
  [/×/g, 'x'],
];

/** Within a word, `#` and `//` are part of a link, or damage. So is a spreadsheet's `#REF!`. */
const COMMENT = /(?:^|[\s,;"])#(?!N\/A|[A-Z/0]{3,5}[!?]).*|(?:^|[\s,;\]}])\/\/.*/;
/** Between bars, `#12` is a marked cell. */
const COMMENT_AMID_BARS = /^\s*#.*|\s#(?!\d).*|\/\/.*/;
/** What an email, a forum or YAML puts round a line. */
const MARKUP = /^>+|\[\/?code]|^ *- (?=["'])/gi;
/** MD5, SHA-1 or SHA-256. No puzzle of such a length mixes digits and letters. */
const HASH = /(?<!\S)(?=(?:\d*[a-f]){3})(?=[0a-f]*[1-9])(?:[\da-f]{32}|[\da-f]{40}|[\da-f]{64})(?!\S)/i;

/** The line in ASCII where it has an equal, without what is surely no part of a puzzle. */
export function normalise(text: string): string {
  const ascii = /[^\t -~]/.test(text)
    ? LOOKALIKES.reduce((result, [from, to]) => result.replace(from, to), text.normalize('NFKC'))
    : text;
  return ascii
    .replace(ascii.includes('|') ? COMMENT_AMID_BARS : COMMENT, '')
    .replace(MARKUP, '')
    .replace(HASH, '')
    .replaceAll('\\n', ' ');
}
