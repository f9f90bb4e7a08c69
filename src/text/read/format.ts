// The contract between the reader and the formats. A format only looks at lines and says what they are.
// The reader moves the cursor, and accounts for every line that no format has claimed.
import type { Board, Position } from '../../board/board.js';
import type { DancingGridError } from '../../core/errors.js';
import type { Row } from '../formats/grid/row.js';
import type { ReadOptions } from '../options.js';
import type { Line } from './lines.js';

export interface Format {
  /**
   * Claims `line` and perhaps later lines, or returns nothing to leave it to the next format. It must have no
   * side effects: it is called again if a stream had not yet delivered a line that it looked at.
   */
  read?(line: Line, input: Input): Span[] | undefined;
  /** Reads a JSON object, or returns nothing if the object is not in this format. */
  readObject?(object: Record<string, unknown>, options: ReadOptions): Position | undefined;
}

/** Makes a jigsaw of givens and region labels. */
export type JigsawMaker = (givens: Board, labels: readonly unknown[]) => Position;

export interface Input {
  options: ReadOptions;
  formats: readonly Format[];
  /** Any line from the one before the cursor on; nothing outside the text. */
  at(number: number): Line | undefined;
  withRegions: JigsawMaker;
  /** Removes from a line what rare programs and people add to a row of a grid. */
  tidyRow?(text: string): string;
  /** Whether the `next` lines end a grid, even one that has lost a row. */
  endsGrid?(lines: Row[], next: Row[]): boolean;
  /** The formats in which a table's field or a JSON string may be written, if they are not `formats`. */
  fieldFormats?: readonly Format[];
}

/** Consecutive lines that a format claims. Spans come in order, and several may share a line. */
export interface Span {
  line: number;
  endLine: number;
  /** For lines that hold no puzzle. With neither `kind` nor `read`, the reader says what each line is. */
  kind?: 'header' | 'comment' | 'skipped';
  /** Reads the puzzle, and throws a DancingGridError if it is damaged. `previous` is the puzzle before it. */
  read?(options: ReadOptions, previous?: Position): Position;
  /** It may be the solution of the puzzle before it, as qqwing prints them. */
  maySolve?: boolean;
  /** It may be a player's progress on the grid before it. */
  mayStack?: boolean;
  /** A later span may add progress, pencil marks or regions to it. */
  isGrid?: boolean;
  /** A format of variants has claimed it, so no other entry would read it better. */
  isVariant?: boolean;
  /** The fields of a table's header or row. */
  fields?: string[];
  /** A format that is asked first from here on. This is how a table's header governs its rows. */
  next?: Format;
}

/** A span once it has been read: a puzzle has a `position`, and a damaged one an `error`. */
export interface Entry extends Span {
  position?: Position;
  error?: DancingGridError;
}

/** A span of one line. */
export function spanAt({ number }: Line, rest: Partial<Span>): Span {
  return { line: number, endLine: number, ...rest };
}

/** A `read` for a span that is known to be damaged. */
export function failing(error: Error): () => never {
  return () => {
    throw error;
  };
}

/** A format whose puzzles are each a line that matches `pattern`, such as a link or a game ID. */
export function lineFormat(
  pattern: RegExp,
  read: (match: RegExpExecArray, options: ReadOptions) => Position,
): Format {
  return {
    read(line) {
      const match = pattern.exec(line.text);
      return match ? [spanAt(line, { read: (options) => read(match, options) })] : undefined;
    },
  };
}
