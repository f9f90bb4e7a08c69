import { type Board, defaultBox, type Position } from '../board/board.js';
import { DancingGridError } from '../board/error.js';
import { checkedOptions, type ParseOptions } from './options.js';

/** A puzzle, or why it cannot be read, with the line on which it starts. */
export type Entry = { line: number } & ({ position: Position } | { error: DancingGridError });

export function boardOfSymbols(text: string, { box, symbols }: ParseOptions): Board {
  const cells = [...text.replace(/[\s|]/g, '')].map((symbol) => Number.parseInt(symbol, 36) || 0);
  const size = Math.sqrt(cells.length);
  const shape = box ?? defaultBox(size);
  if (!shape || shape.rows * shape.columns !== size || cells.some((value) => value > size)) {
    throw new DancingGridError('bad-puzzle', `Found ${cells.length} cells.`);
  }
  return { size, box: shape, cells, ...(symbols && { symbols }) };
}

/** Reads the puzzles of a text that arrives in chunks of any length. */
export class PuzzleReader {
  readonly #options: ParseOptions;
  #rest = '';
  #line = 0;

  constructor(options: ParseOptions = {}) {
    this.#options = checkedOptions(options);
  }

  push(text: string): Entry[] {
    const lines = (this.#rest + text).split('\n');
    this.#rest = lines.pop() ?? '';
    return lines.flatMap((text): Entry[] => {
      const line = ++this.#line;
      if (!text.trim()) return [];
      try {
        const givens = boardOfSymbols(text, this.#options);
        return [{ line, position: { givens, entries: givens.cells.map(() => 0) } }];
      } catch (error) {
        return [{ line, error: error as DancingGridError }];
      }
    });
  }

  end(): Entry[] {
    return this.push('\n');
  }

  /** True at the start of a line between puzzles, where each line of 81 of `.0-9` would read as one 9×9. */
  get acceptsPlainLines(): boolean {
    const { size = 9, symbols = '1-G' } = this.#options;
    return this.#rest === '' && size === 9 && symbols === '1-G';
  }

  /** Counts plain lines that the caller has read by itself. */
  skipPlainLines(count: number): void {
    this.#line += count;
  }
}
