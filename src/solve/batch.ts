import type { Board } from '../board/board.js';
import { badOption, DancingGridError } from '../core/errors.js';
import { reporting, type Task } from '../core/task.js';
import { LINE_BYTES, MAX_LINES } from '../engine/sudoku/line-layout.js';
import { format } from '../text/format.js';
import { allowsPlain } from '../text/formats/plain-line.js';
import { checkedOptions } from '../text/options.js';
import { type Puzzle, parse, parseAll } from '../text/parse.js';
import { type SolveOptions, type SolveResult, solutionIn, solveTask } from './calls.js';
import type { Engines } from './engines/registry.js';
import { appendResults, type BatchResult, joinPlainLines, solveLinesTask } from './plain-lines.js';

export type { BatchResult };

/** How a batch reads and solves the puzzles that are not plain 9×9 lines. */
export interface BatchMethods<Input> {
  parse(puzzle: Input | Board, options: SolveOptions): Board;
  parseAll(text: string, options: SolveOptions): Board[];
  solve(board: Board, options: SolveOptions): Task<BatchResult>;
}

export function batchResultOf(
  result: SolveResult,
  write: (board: Board, layout: 'line') => string = format,
): BatchResult {
  const solution = solutionIn(result);
  const { status } = result;
  return solution ? { status, solution: write(solution, 'line') } : { status };
}

/** Solves a list of puzzles, or all those in a text, as `solve` would. `timeoutMs` applies to each puzzle. */
export function solveAllTask(
  engines: Engines,
  puzzles: string | readonly Puzzle[],
  options: SolveOptions = {},
): Task<BatchResult[]> {
  function* solve(board: Board): Task<BatchResult> {
    return batchResultOf(yield* solveTask(engines, board, options));
  }
  return batchTask(engines, { parse, parseAll, solve }, puzzles, options);
}

/** `solveAllTask` for engines that have no `solveSlice`, without the code that would use it. */
export function* solveEachTask(
  engines: Engines,
  puzzles: string | readonly Puzzle[],
  options: SolveOptions = {},
): Task<BatchResult[]> {
  checkedOptions(options);
  const list = typeof puzzles === 'string' ? parseAll(puzzles, options) : puzzles;
  if (!Array.isArray(list)) throw badOption('puzzles', 'an array or a string', puzzles);
  const results: BatchResult[] = [];
  for (const puzzle of list) {
    const board = parseListItem(() => parse(puzzle, options), results.length + 1);
    results.push(batchResultOf(yield* solveTask(engines, board, options)));
  }
  return results;
}

export function* batchTask<Input>(
  engines: Engines,
  methods: BatchMethods<Input>,
  puzzles: string | readonly Input[],
  options: SolveOptions,
): Task<BatchResult[]> {
  const batch = new Batch(engines, methods, options);
  if (typeof puzzles === 'string') yield* batch.addText(puzzles);
  else if (Array.isArray(puzzles)) yield* batch.addList(puzzles);
  else throw badOption('puzzles', 'an array or a string', puzzles);
  return batch.results;
}

class Batch<Input> {
  readonly results: BatchResult[] = [];
  readonly #engines: Engines;
  readonly #methods: BatchMethods<Input>;
  readonly #options: SolveOptions;
  readonly #allowsPlain: boolean;
  #bytes?: Uint8Array;

  constructor(engines: Engines, methods: BatchMethods<Input>, options: SolveOptions) {
    this.#methods = methods;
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
      if (consumed === 0) return yield* this.addList(this.#methods.parseAll(text, this.#options));
      at += consumed;
    }
  }

  /** Skips the puzzles that already have a result. */
  *addList(puzzles: readonly (Input | Board)[]): Task<void> {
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

  *#addOne(puzzle: Input | Board): Task<void> {
    const board = parseListItem(() => this.#methods.parse(puzzle, this.#options), this.results.length + 1);
    this.results.push(yield* this.#methods.solve(board, this.#options));
  }
}

function parseListItem(read: () => Board, number: number): Board {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof DancingGridError)) throw error;
    throw new DancingGridError(error.code, `Puzzle ${number} of the list: ${error.message}`, error);
  }
}
