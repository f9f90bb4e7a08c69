import { badOption, DancingGridError } from '../core/errors.js';
import { reporting, type Task } from '../core/task.js';
import { LINE_BYTES, MAX_LINES } from '../engine/sudoku/line-layout.js';
import { format } from '../text/format.js';
import { allowsPlain } from '../text/formats/plain-line.js';
import { checkedOptions } from '../text/options.js';
import { type Puzzle, parse, parseAll } from '../text/parse.js';
import { type SolveOptions, type SolveStatus, solutionIn, solveTask } from './calls.js';
import type { Engines } from './engines/registry.js';
import { LINE_STATUSES, solveLinesTask } from './plain-lines.js';

export interface BatchResult {
  status: SolveStatus;
  /** As one line; absent if none was found. */
  solution?: string;
}

/** Solves a list of puzzles, or all those in a text, as `solve` would. `timeoutMs` applies to each puzzle. */
export function* solveAllTask(
  engines: Engines,
  puzzles: string | readonly Puzzle[],
  options: SolveOptions = {},
): Task<BatchResult[]> {
  const batch = new Batch(engines, options);
  if (typeof puzzles === 'string') yield* batch.addText(puzzles);
  else if (Array.isArray(puzzles)) yield* batch.addList(puzzles);
  else throw badOption('puzzles', 'an array or a string', puzzles);
  return batch.results;
}

class Batch {
  readonly results: BatchResult[] = [];
  readonly #engines: Engines;
  readonly #options: SolveOptions;
  readonly #allowsPlain: boolean;
  #bytes?: Uint8Array;

  constructor(engines: Engines, options: SolveOptions) {
    this.#engines = engines;
    this.#options = options;
    this.#allowsPlain = allowsPlain(checkedOptions(options));
  }

  *addText(text: string): Task<void> {
    const length = text.trimEnd().length;
    for (let at = 0; at < length; ) {
      const end = Math.min(at + MAX_LINES * LINE_BYTES, length);
      const lines = text.slice(at, end) + (end === length ? '\n' : '');
      const consumed = yield* reporting(this.#addLines(lines), this.results.length, at / length);
      // Parse the whole text, so that the parser has the context and an error names the right line.
      if (consumed === 0) return yield* this.addList(parseAll(text, this.#options));
      at += consumed;
    }
  }

  /** Skips the puzzles that already have a result. */
  *addList(puzzles: readonly Puzzle[]): Task<void> {
    const { results } = this;
    // `run` is reset after a puzzle that is not a plain line, so that such puzzles are not joined repeatedly.
    for (let run = 16; results.length < puzzles.length; ) {
      const done = results.length;
      const fraction = done / puzzles.length;
      const lines = joinPlainLines(puzzles, done, run);
      if (lines && (yield* reporting(this.#addLines(lines), done, fraction)) > 0) {
        run = Math.min(2 * run, MAX_LINES);
      } else {
        run = 1;
        yield* reporting(this.#addOne(puzzles[done]), done, fraction);
        yield { found: done + 1, fraction };
      }
    }
  }

  /** Returns how many characters were plain lines. */
  *#addLines(lines: string): Task<number> {
    if (!this.#allowsPlain) return 0;
    if (!this.#bytes || this.#bytes.length < lines.length) this.#bytes = new Uint8Array(lines.length);
    const { written } = new TextEncoder().encodeInto(lines, this.#bytes);
    const solved = yield* solveLinesTask(this.#engines, this.#bytes.subarray(0, written), this.#options);
    appendResults(this.results, solved.statuses, new TextDecoder().decode(solved.solutions));
    return solved.consumed;
  }

  *#addOne(puzzle: Puzzle): Task<void> {
    const board = parseListItem(puzzle, this.results.length + 1, this.#options);
    const result = yield* solveTask(this.#engines, board, this.#options);
    const solution = solutionIn(result);
    const { status } = result;
    this.results.push(solution ? { status, solution: format(solution, 'line') } : { status });
  }
}

/** Up to `most` puzzles that may be plain lines, as one text. */
function joinPlainLines(puzzles: readonly Puzzle[], start: number, most: number): string {
  let end = start;
  while (end < start + most && typeof puzzles[end] === 'string' && (puzzles[end] as string).length === 81)
    end++;
  return end > start ? `${puzzles.slice(start, end).join('\n')}\n` : '';
}

function appendResults(results: BatchResult[], statuses: Uint8Array, solutions: string): void {
  for (let line = 0, at = 0; line < statuses.length; line++, at += LINE_BYTES) {
    const status = LINE_STATUSES[statuses[line]];
    results.push(solutions.charCodeAt(at) ? { status, solution: solutions.slice(at, at + 81) } : { status });
  }
}

function parseListItem(puzzle: Puzzle, number: number, options: SolveOptions): Puzzle {
  try {
    return parse(puzzle, options);
  } catch (error) {
    if (!(error instanceof DancingGridError)) throw error;
    throw new DancingGridError(error.code, `Puzzle ${number} of the list: ${error.message}`, error);
  }
}
