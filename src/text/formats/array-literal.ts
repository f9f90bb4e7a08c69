// Array literals of JSON, Python, C and their kin. Each innermost list becomes a row, so that nothing nests.
import { classify, type Row } from '../read/classify-line.js';

const MAX_DEPTH = 32;
const MAX_ITEMS = 10_000;

/** A bracket and then another, the end of the line, or the first cells of a list. */
const OPENING =
  /[[{(]\s*[[{]|(?:[[{]|= ?\()\s*$|[[{(]\s*(?:(?:"[^"]*"|'[^']*'|[-\w.]*)\s*,|(?:-?[\d.]+\s+|["'].["'] ){3})|^\s*[\]})]/;
const TOKEN = /"[^"]*"(?:\s*:)?|'[^']*'(?:\s*:)?|\/\*[^*]*\*\/|[^\s,;[\]{}()"']+|[^\s;]/g;
/** A word or an operator. */
const CODE = /^(?!null|none|nil|nan)\D{3}|[=<>+%]/i;
/** A title or a row of another form, which shows that the open list will never be closed. */
const NEW_START = /^[\d.]{5}|^(?!None)[A-Z][a-z]{2}/;

export interface RowSink {
  row(row: Row): void;
  /** No grid goes on past this point. */
  boundary(): void;
  tooLarge(line: number, reason: string): void;
}

export class LiteralReader {
  readonly #sink: RowSink;
  /** The open list, as long as it holds only cells. */
  list?: Row;
  /** Brackets opened since the last cell. */
  #depth = 0;
  #previous = '';

  constructor(sink: RowSink) {
    this.#sink = sink;
  }

  /** False if the line is no part of a literal. */
  read(line: number, text: string): boolean {
    if (this.list?.cells.length && NEW_START.test(text)) this.#cutShort();
    if (text.includes('|') || !(this.list || OPENING.test(text))) return false;
    for (const [token] of text.matchAll(TOKEN)) {
      if (token.startsWith('/*')) continue;
      if ('[{('.includes(token)) this.#open(line);
      else if (']})'.includes(token)) this.#close();
      else if (token === ',') {
        if (this.#previous === ',' || this.#previous === '[') this.#add(line, '');
      } else if (token.endsWith(':')) this.flush();
      else this.#add(line, token.replace(/["']/g, '').trim());
      this.#previous = token;
    }
    return true;
  }

  /** Passes on the open list, so that a literal that was cut short is still read or reported. */
  flush(): void {
    const { list } = this;
    this.list = undefined;
    if (!list?.cells.length) return;
    const { cells } = list;
    const words = cells.filter((cell) => CODE.test(cell)).length;
    if (words * 2 < cells.length)
      this.#sink.row({ ...list, kind: cells.length > 3 ? 'cells' : 'maybe-cells' });
  }

  #cutShort(): void {
    this.flush();
    this.#sink.boundary();
  }

  #open(line: number): void {
    if (this.list) this.#cutShort();
    this.list = { line, text: '', cells: [], kind: 'cells' };
    if (++this.#depth === MAX_DEPTH) this.#sink.tooLarge(line, `arrays are nested over ${MAX_DEPTH} deep`);
  }

  #close(): void {
    if (!this.list) this.#sink.boundary();
    else if (this.#depth < MAX_DEPTH) this.#depth = 0;
    this.flush();
  }

  #add(line: number, item: string): void {
    const { list } = this;
    if (!list) return;
    // A string that holds a whole row.
    const row =
      item.length > 3 &&
      !/^none$|^null$|^-?\d+\.0$/i.test(item) &&
      list.cells.length === 0 &&
      classify(line, item);
    if (row) this.#sink.row(row);
    else if (list.cells.push(item) === MAX_ITEMS) {
      this.list = undefined;
      this.#sink.tooLarge(list.line, `an array has over ${MAX_ITEMS} items`);
    }
  }
}
