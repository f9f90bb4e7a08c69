// The reader owns the cursor. At each line it asks the formats in turn, and the first to answer claims spans of
// lines. stream.ts builds on it, and accounts for the lines that lie outside every span.
import type { Symbols } from '../../board/board.js';
import { DancingGridError } from '../../core/errors.js';
import { attempt } from './errors.js';
import type { Entry, Format, Input, Span } from './format.js';
import type { Line } from './lines.js';
import { addToPrevious } from './neighbours.js';

export class Reader {
  /** The number of the first line that has not been read. */
  cursor = 1;
  /** The format that the latest table has chosen for its rows. */
  chosen?: Format;
  /** The latest puzzle, damaged or not. */
  previous?: Entry;
  /** Ambiguous puzzles, which wait for a later one to show which symbols the file uses. */
  waiting: Entry[] = [];
  readonly #input: Input;
  /** The symbols of the latest 16×16. */
  #symbols?: Symbols;

  constructor(input: Input) {
    this.#input = input;
  }

  /** Reads the spans that start at `line`, which is at the cursor, and moves past them. */
  step(line: Line): Entry[] {
    let spans = this.chosen?.read?.(line, this.#input);
    for (const format of this.#input.formats) spans ??= format.read?.(line, this.#input);
    this.cursor++;
    return (spans ?? []).map((span) => this.#add(span));
  }

  #add(span: Span): Entry {
    const entry: Entry = span;
    this.cursor = Math.max(this.cursor, span.endLine + 1);
    this.chosen = span.next ?? this.chosen;
    if (!span.read) return entry;

    this.#read(entry);
    const board = entry.position?.givens;
    if (entry.error?.code === 'ambiguous') this.waiting.push(entry);
    if (board?.size === 16 && board.cells.some((value) => value > 9)) this.#symbols = board.symbols ?? '1-G';
    if (this.#symbols) for (const early of this.waiting.splice(0)) this.#read(early, this.#symbols);

    if (entry.maySolve && this.previous) addToPrevious(this.previous, entry, this.#input);
    if (entry.read) this.previous = entry;
    return entry;
  }

  /** A second attempt keeps the error of the first. */
  #read(entry: Entry, symbols?: Symbols): void {
    const { options } = this.#input;
    const result = attempt(() =>
      entry.read?.(symbols ? { ...options, symbols } : options, this.previous?.position),
    );
    if (result instanceof DancingGridError) entry.error ??= result;
    else entry.position = result;
  }
}
