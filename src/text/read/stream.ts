// Reads a text that arrives in chunks of any length, in bounded memory.
import { endsGrid } from '../formats/grid/ends-grid.js';
import { tidyRow } from '../formats/grid/tidy-row.js';
import { jigsawOf } from '../formats/rules.js';
import type { ReadOptions } from '../options.js';
import { accountForLines, type TextEntry } from './accounting.js';
import type { Format, Input } from './format.js';
import { type Line, LineSplitter, lineOf, MAX_TEXT } from './lines.js';
import { Reader } from './reader.js';

/** Thrown through a format that looks at a line that has not arrived. The format is asked again later. */
const NOT_ARRIVED = Symbol('not arrived');

/** The most entries that are held back because a later puzzle may change one of them. */
const MAX_HELD = 100;
/** A format that has looked further ahead than this is asked again only when the lines have doubled. */
const MAX_RETRY_LINES = 5000;

export class EntryStream {
  readonly #input: Input;
  readonly #reader: Reader;
  readonly #splitter = new LineSplitter((number, raw) =>
    this.#lines.push(lineOf(raw ?? '?'.repeat(MAX_TEXT + 1), number)),
  );
  /** The lines that have arrived, from the one before the cursor on. */
  #lines: Line[] = [];
  #held: TextEntry[] = [];
  #linesWanted = 0;
  #hasEnded = false;

  constructor(options: ReadOptions, formats: readonly Format[], fieldFormats = formats) {
    this.#input = {
      options,
      formats,
      fieldFormats,
      tidyRow,
      endsGrid,
      at: (number) => this.#lineAt(number),
      withRegions: (givens, labels) => jigsawOf(givens, labels, this.#input),
    };
    this.#reader = new Reader(this.#input);
  }

  /** The entries that this chunk completes. */
  push(text: string): TextEntry[] {
    this.#splitter.push(text);
    return this.#lines.length < this.#linesWanted ? [] : this.#read();
  }

  end(): TextEntry[] {
    if (this.#splitter.start) this.#splitter.push('\r');
    this.#hasEnded = true;
    return this.#read().concat(this.#held.splice(0));
  }

  /** The number of the next line, if everything before it has been read and returned. */
  get nextLine(): number | undefined {
    const { line, start, afterReturn } = this.#splitter;
    return start === '' && !afterReturn && this.#reader.cursor === line && this.#held.length === 0
      ? line
      : undefined;
  }

  /** The format that the latest table has chosen for its rows. */
  get chosen(): Format | undefined {
    return this.#reader.chosen;
  }

  /** Passes over lines, from `nextLine` on, that the caller has read by itself. */
  skipLines(count: number): void {
    if (count === 0) return;
    this.#splitter.line += count;
    this.#reader.cursor += count;
    this.#reader.previous = undefined;
    this.#lines = [];
  }

  #lineAt(number: number): Line | undefined {
    if (number >= this.#splitter.line && !this.#hasEnded && number > (this.#lines.at(-1)?.number ?? 0))
      throw NOT_ARRIVED;
    return this.#lines[number - this.#lines[0].number];
  }

  #read(): TextEntry[] {
    const reader = this.#reader;
    const finished: TextEntry[] = [];
    const last = this.#lines.at(-1)?.number ?? 0;
    try {
      while (reader.cursor <= last) {
        const line = this.#lineAt(reader.cursor) as Line;
        const entries = reader.step(line);
        for (const entry of accountForLines(entries, line.number, reader.cursor, this.#input))
          this.#held.push(entry);
        this.#dropInnerHeaders();
        // After each step, so that the result does not depend on where the chunks end.
        for (const entry of this.#takeFinished()) finished.push(entry);
      }
    } catch (error) {
      if (error !== NOT_ARRIVED) throw error;
    }
    this.#lines = this.#lines.filter(({ number }) => number >= reader.cursor - 1);
    this.#linesWanted = this.#lines.length > MAX_RETRY_LINES ? 2 * this.#lines.length : 0;
    return finished;
  }

  /** The frames between stacked grids are part of the one puzzle that the grids make. */
  #dropInnerHeaders(): void {
    const { previous } = this.#reader;
    if (!previous?.isGrid) return;
    this.#held = this.#held.filter(
      ({ kind, line }) => kind !== 'header' || line < previous.line || line > previous.endLine,
    );
  }

  /** Removes the entries that nothing later can change. */
  #takeFinished(): TextEntry[] {
    const reader = this.#reader;
    const held = this.#held;
    const { previous } = reader;
    const first = reader.waiting[0] ?? (previous?.isGrid && previous);
    const index = first ? held.indexOf(first as TextEntry) : held.length;
    if (held.length - index < MAX_HELD) return held.splice(0, index);
    reader.waiting = [];
    if (previous && previous !== held.at(-1)) previous.isGrid = false;
    return held.splice(0, held.length - Number(!!previous?.isGrid));
  }
}

/** Reads a whole text. */
export function readEntries(
  text: string,
  options: ReadOptions,
  formats: readonly Format[],
  fieldFormats = formats,
): TextEntry[] {
  const stream = new EntryStream(options, formats, fieldFormats);
  return stream.push(text).concat(stream.end());
}
