// What the DLX format and that of Knuth's `dance` share: lines of words, the first of which names the items.
import { DancingGridError } from '../../core/errors.js';
import { ByteDecoder } from '../../text/read/decode.js';
import { badProblem, checkSize, quoted } from '../problem/problem.js';

export const MAX_TEXT_BYTES = 256 << 20;

/** Knuth's programs take the byte 0xA0 as part of a name. It is a no-break space, or half of a letter such as à. */
const WORD = /[\S\u00a0]+/g;

export interface Line {
  number: number;
  text: string;
  words: string[];
}

function textOf(source: string | Uint8Array): string {
  if (typeof source !== 'string' && !ArrayBuffer.isView(source)) {
    throw badProblem(`A problem's text must be a string or bytes, not ${quoted(source)}.`);
  }
  if (source.length > MAX_TEXT_BYTES) {
    throw new DancingGridError('too-large', `The text is past the limit of ${MAX_TEXT_BYTES >> 20} MiB.`);
  }
  if (typeof source === 'string') return source;
  const decoder = new ByteDecoder();
  const text = decoder.push(source) + decoder.end();
  // Bytes that are not UTF-8 would all turn into one character, and so make different names equal.
  return decoder.isUtf8 && text.includes('\ufffd') ? new TextDecoder('latin1').decode(source) : text;
}

/** The lines that are neither blank nor comments. */
export function* linesOf(source: string | Uint8Array): Generator<Line> {
  const whole = textOf(source);
  if (whole.includes('\0')) throw badProblem('The input has NUL bytes. Save it as UTF-8 text.');
  const lineEnd = whole.includes('\n') ? '\n' : '\r';
  for (let start = 0, number = 1; start < whole.length; number++) {
    const found = whole.indexOf(lineEnd, start);
    const end = found < 0 ? whole.length : found;
    const text = whole.slice(start, end);
    const words = text.match(WORD);
    if (words && words[0][0] !== '|') yield { number, text, words };
    start = end + 1;
  }
}

/** An error at a line's word number `at`. */
export function badWord({ number, text }: Line, at: number, message: string): DancingGridError {
  const word = new RegExp(WORD);
  let column = 1;
  for (let passed = 0; passed <= at; passed++) column = (word.exec(text)?.index ?? 0) + 1;
  const hint = text.includes('\u00a0')
    ? ' The line has a no-break space, which does not separate names.'
    : '';
  return badProblem(`Line ${number}: ${message}${hint}`, { line: number, column });
}

/** The items of a text, by name. */
export class ItemNames {
  readonly names: string[] = [];
  /** The number of items before the `|`. */
  readonly primary: number;
  readonly #indexes = new Map<string, number>();
  readonly #header: Line;
  /** For each item, the last line that had it. */
  readonly #lastLine: Int32Array;

  /** `nameOf` gets each word, without any `|` at its start, and returns the name in it. */
  constructor(header: Line, nameOf = (word: string, _at: number, _secondary: boolean): string => word) {
    checkSize('items', header.words.length - 1);
    let primary: number | undefined;
    for (const [at, word] of header.words.entries()) {
      const divides = word[0] === '|';
      if (divides && primary !== undefined) throw badWord(header, at, 'only one | may divide the items.');
      if (divides) primary = this.names.length;
      if (word === '|') continue;
      const name = nameOf(divides ? word.slice(1) : word, at, primary !== undefined);
      if (this.#indexes.has(name)) throw badWord(header, at, `item ${quoted(name)} is named twice.`);
      this.#indexes.set(name, this.names.push(name) - 1);
    }
    checkSize('items', this.names.length);
    this.primary = primary ?? this.names.length;
    this.#header = header;
    this.#lastLine = new Int32Array(this.names.length);
  }

  /** The index of the item that an option names in its word number `at`. */
  use(name: string, line: Line, at: number): number {
    const index = this.#indexes.get(name);
    if (index === undefined) {
      throw badWord(
        line,
        at,
        `item ${quoted(name)} is not among those named on line ${this.#header.number}.`,
      );
    }
    if (this.#lastLine[index] === line.number)
      throw badWord(line, at, `the option has item ${quoted(name)} twice.`);
    this.#lastLine[index] = line.number;
    return index;
  }
}
