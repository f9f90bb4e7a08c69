import type { Board } from '../board/board.js';
import { badOption, DancingGridError } from '../core/errors.js';
import { deadlineAfter, reporting, type Task } from '../core/task.js';
import { LINE_BYTES, MAX_LINES, UNFINISHED } from '../engine/sudoku/line-layout.js';
import { format } from '../text/format.js';
import { allowsPlain } from '../text/formats/plain-line.js';
import { checkedOptions } from '../text/options.js';
import { type Puzzle, parse, parseAll } from '../text/parse.js';
import { type SolveOptions, type SolveResult, solutionIn, solveTask } from './calls.js';
import { type Engines, pickEngine } from './engines/registry.js';
import { appendResults, type BatchResult, joinPlainLines, statusesOf } from './plain-lines.js';

export type { BatchResult };

/** How a batch reads and solves the puzzles that are not plain 9×9 lines. */
export interface BatchMethods<Input> {
  parse(puzzle: Input | Board | string, options: SolveOptions): Board;
  parseAll(text: string, options: SolveOptions): Board[];
  solve(board: Board): Task<BatchResult>;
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

export function* batchTask<Input>(
  engines: Engines,
  methods: BatchMethods<Input>,
  puzzles: string | readonly Input[],
  options: SolveOptions,
): Task<BatchResult[]> {
  const results: BatchResult[] = [];
  const mayBePlain = allowsPlain(checkedOptions(options));
  deadlineAfter(options.timeoutMs);

  function* addOne(puzzle: Input | Board | string, fraction: number): Task<void> {
    const board = parseListItem(() => methods.parse(puzzle, options), results.length + 1);
    results.push(yield* reporting(methods.solve(board), results.length, fraction));
  }

  /** Solves plain lines from the start of `lines`, for about one slice. Returns how many characters it used. */
  function* addPlainLines(lines: string, fraction: number): Task<number> {
    const slice =
      mayBePlain && lines && pickEngine(engines, options.engine).solveSlice?.(lines, options.first ? 1 : 2);
    if (!slice) return 0;
    appendResults(results, statusesOf(slice, options), new TextDecoder().decode(slice.solutions));
    // A line that uses up the budget ends the slice, so only the last can be unfinished.
    if (slice.counts.at(-1) === UNFINISHED) {
      results.pop();
      yield* addOne(lines.slice(0, slice.consumed).trimEnd().slice(-81), fraction);
    }
    return slice.consumed;
  }

  let list = puzzles as readonly (Input | Board)[];
  if (typeof puzzles === 'string') {
    const { length } = puzzles.trimEnd();
    let at = 0;
    for (let used = 1; used > 0 && at < length; at += used) {
      const end = Math.min(at + MAX_LINES * LINE_BYTES, length);
      used = yield* addPlainLines(puzzles.slice(at, end) + (end < length ? '' : '\n'), at / length);
      yield { found: results.length, fraction: at / length };
    }
    // Parse the whole text, so that the parser has the context and an error names the right line.
    list = at < length ? methods.parseAll(puzzles, options) : [];
  } else if (!Array.isArray(list)) throw badOption('puzzles', 'an array or a string', puzzles);

  // Joining lines that the slice will not reach is wasted, so it takes twice as many as the last slice solved.
  for (let run = 16; results.length < list.length; ) {
    const done = results.length;
    const fraction = done / list.length;
    if (!(yield* addPlainLines(joinPlainLines(list, done, run), fraction)))
      yield* addOne(list[done], fraction);
    run = Math.min(2 * (results.length - done), MAX_LINES);
    yield { found: results.length, fraction };
  }
  return results;
}

function parseListItem(read: () => Board, number: number): Board {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof DancingGridError)) throw error;
    throw new DancingGridError(error.code, `Puzzle ${number} of the list: ${error.message}`, error);
  }
}
