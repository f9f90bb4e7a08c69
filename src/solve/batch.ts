import type { Board } from '../board/board.js';
import { badOption, DancingGridError } from '../core/errors.js';
import { deadlineAfter, reporting, type Task } from '../core/task.js';
import { MAX_LINES, UNFINISHED } from '../engine/sudoku/line-layout.js';
import { format } from '../text/format.js';
import { allowsPlain } from '../text/formats/plain-line.js';
import { checkedOptions } from '../text/options.js';
import { type Puzzle, parse, parseAll } from '../text/parse.js';
import { attempt } from '../text/read/errors.js';
import { splitLines } from '../text/read/lines.js';
import { type SolveOptions, type SolveResult, type SolveStatus, solveTask } from './calls.js';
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
  const { status, solution }: { status: SolveStatus; solution?: Board } = result;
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

  const isText = typeof puzzles === 'string';
  // A text is taken for a list of plain lines, until one is not.
  let list: readonly (Input | Board | string)[] = isText ? splitLines(puzzles.trimEnd()) : puzzles;
  let mayNeedParsing = isText;
  if (!Array.isArray(list)) throw badOption('puzzles', 'an array or a string', puzzles);

  for (let run = 16; results.length < list.length; ) {
    const done = results.length;
    const fraction = done / list.length;
    const lines = mayBePlain && joinPlainLines(list, done, run);
    const slice = lines
      ? pickEngine(engines, options.engine).solveSlice?.(
          new TextEncoder().encode(lines),
          options.first ? 1 : 2,
        )
      : undefined;
    if (slice?.consumed) {
      appendResults(results, statusesOf(slice, options), new TextDecoder().decode(slice.solutions));
      // A line that uses up the budget ends the slice, so only the last can be unfinished.
      if (slice.counts.at(-1) === UNFINISHED) yield* solveAt(results.length - 1, fraction);
    } else if (mayNeedParsing) {
      // All of it, so that the parser has the context and an error names the right line.
      list = methods.parseAll(puzzles as string, options);
      mayNeedParsing = false;
    } else yield* solveAt(done, fraction);
    // Joining lines that a slice does not reach is wasted, so the next gets twice as many as this one solved.
    run = Math.min(2 * (results.length - done), MAX_LINES);
    yield { found: results.length, fraction };
  }
  return results;

  function* solveAt(index: number, fraction: number): Task<void> {
    const board = parseListItem(() => methods.parse(list[index], options), index + 1);
    results[index] = yield* reporting(methods.solve(board), index, fraction);
  }
}

function parseListItem(read: () => Board, number: number): Board {
  const board = attempt(read);
  if (!(board instanceof DancingGridError)) return board;
  throw new DancingGridError(board.code, `Puzzle ${number} of the list: ${board.message}`, board);
}
