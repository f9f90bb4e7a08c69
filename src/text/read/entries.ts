// Turns what the readers find into entries. Uses nearby puzzles to choose the alphabet.
import { filledBoard, type Position, type Symbols } from '../../board/board.js';
import { findClashes } from '../../board/clashes.js';
import { DancingGridError } from '../../core/errors.js';
import type { ParseOptions } from '../options.js';

/** A puzzle, or why it cannot be read, with the line on which it starts. */
export type Entry = { line: number } & ({ position: Position } | { error: DancingGridError });

export interface Found {
  line: number;
  /** Throws if the puzzle is damaged. */
  read(options: ParseOptions): Position;
  /** Programs such as qqwing print each solution after its puzzle. */
  maySolve?: boolean;
  /** Simple Sudoku stacks the givens, the player's progress and the pencil marks. */
  mayStack?: boolean;
  /** A grid, on which the next may be stacked. */
  isGrid?: boolean;
}

export function failure(error: DancingGridError): Found {
  return {
    line: error.line as number,
    read: () => {
      throw error;
    },
  };
}

/** How many entries may wait for a later puzzle to show which symbols the file uses. */
const MAX_WAITING = 100;

export class EntryQueue {
  readonly #options: ParseOptions;
  readonly #entries: Entry[] = [];
  /** Ambiguous puzzles, each with its index among the entries. */
  #waiting: [number, Found][] = [];
  /** The symbols of the latest 16×16. */
  #symbols?: Symbols;
  #isHeld = false;
  /** The puzzle of the latest entry. */
  previous?: Position;

  constructor(options: ParseOptions) {
    this.#options = options;
  }

  get isEmpty(): boolean {
    return this.#entries.length === 0;
  }

  add(found: Found): void {
    let entry = this.#attempt(found);
    if ('error' in entry && entry.error.code === 'ambiguous') {
      if (this.#symbols) entry = this.#retry(found) ?? entry;
      else this.#waiting.push([this.#entries.length, found]);
    }
    const next = 'position' in entry ? entry.position : undefined;
    if (next && this.#absorbs(found, next)) return;
    this.#entries.push(entry);
    this.previous = next;
    this.#isHeld = !!found.isGrid;
    if (next?.givens.size === 16 && next.givens.cells.some((value) => value > 9)) {
      this.#symbols = next.givens.symbols ?? '1-G';
      for (const [at, early] of this.#waiting.splice(0))
        this.#entries[at] = this.#retry(early) ?? this.#entries[at];
    }
  }

  /** The entries that nothing later can change, or all of them. */
  take(all: boolean): Entry[] {
    if (!all && this.#waiting.length > 0 && this.#entries.length < MAX_WAITING) return [];
    this.#waiting = [];
    return this.#entries.splice(0, this.#entries.length - Number(this.#isHeld && !all));
  }

  #attempt({ line, read }: Found, options = this.#options): Entry {
    try {
      return { line, position: read(options) };
    } catch (error) {
      if (error instanceof DancingGridError) return { line, error };
      throw error;
    }
  }

  #retry(found: Found): Entry | undefined {
    const entry = this.#attempt(found, { ...this.#options, symbols: this.#symbols });
    return 'position' in entry ? entry : undefined;
  }

  /** Whether `next` is no puzzle of its own, but says more about the one before. */
  #absorbs({ maySolve, mayStack }: Found, next: Position): boolean {
    const { previous } = this;
    if (!maySolve || !previous || !carriesOn(previous, next)) return false;
    if (!(mayStack || next.marks) || !this.#isHeld || previous.marks) {
      return !next.givens.cells.includes(0) && findClashes(next.givens).length === 0;
    }
    const entries = filledBoard(next).cells.map((value, cell) => (previous.givens.cells[cell] ? 0 : value));
    Object.assign(previous, { ...next, givens: previous.givens, entries });
    return true;
  }
}

/** Whether `next` has every filled cell of `previous`, which has some, and more cells or pencil marks. */
function carriesOn(previous: Position, next: Position): boolean {
  const [before, after] = [previous, next].map((position) => filledBoard(position).cells);
  return (
    before.length === after.length &&
    before.some(Boolean) &&
    before.every((value, cell) => !value || value === after[cell]) &&
    (!!next.marks || before.some((value, cell) => value !== after[cell]))
  );
}
