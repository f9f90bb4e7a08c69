// Solves 9×9 puzzles given as bytes, with no object per puzzle. A plain line is 81 of `.0-9` and a line end.

import { emptyBoard } from '../board/board.js';
import { deadlineAfter, type Task } from '../core/task.js';
import { seek } from '../engine/search.js';
import type { SolvedSlice } from '../engine/sudoku/bands.js';
import { LINE_BYTES, UNFINISHED } from '../engine/sudoku/line-layout.js';
import type { SolveOptions, SolveStatus } from './calls.js';
import { type Engine, type Engines, pickEngine } from './engines/registry.js';

export { LINE_BYTES };

/** Ordered so that the number of solutions found is the index, when two were looked for. */
export const LINE_STATUSES: readonly SolveStatus[] = ['none', 'unique', 'multiple', 'gave-up', 'solved'];

const SOLVED = 4;
const ZERO = 0x30;
const CARRIAGE_RETURN = 0x0d;

export interface SolvedLines {
  /** The bytes of the text that were read. */
  consumed: number;
  /** For each line, an index into `LINE_STATUSES`. */
  statuses: Uint8Array;
  /** For each line, 81 digits and a line feed. A line that has no solution to show starts with a zero byte. */
  solutions: Uint8Array;
}

/**
 * Solves the plain lines at the start of `text`. If the engine has no `solveSlice`, it consumes nothing, and the
 * caller must parse the text. The results are written to the start of `solutions` and `statuses`.
 */
export function* solveLinesTask(
  engines: Engines,
  text: Uint8Array,
  options: SolveOptions,
  solutions: Uint8Array = new Uint8Array(text.length),
  statuses: Uint8Array = new Uint8Array(text.length / LINE_BYTES),
): Task<SolvedLines> {
  deadlineAfter(options.timeoutMs);
  const engine = pickEngine(engines, options.engine);
  let consumed = 0;
  let done = 0;
  while (consumed < text.length) {
    const slice = engine.solveSlice?.(text.subarray(consumed), options.first ? 1 : 2);
    if (!slice?.consumed) break;
    statuses.set(statusesOf(slice, options), done);
    solutions.set(slice.solutions, done * LINE_BYTES);
    consumed += slice.consumed;
    done += slice.counts.length;
    // A line that uses up the budget ends the slice, so only the last can be unfinished.
    if (statuses[done - 1] === UNFINISHED) {
      const line = text.subarray(consumed - LINE_BYTES - Number(text[consumed - 2] === CARRIAGE_RETURN));
      const solution = solutions.subarray((done - 1) * LINE_BYTES);
      statuses[done - 1] = yield* solveLineTask(engine, line, solution, options);
    }
    yield { found: done };
  }
  return {
    consumed,
    statuses: statuses.subarray(0, done),
    solutions: solutions.subarray(0, done * LINE_BYTES),
  };
}

/** For each line of a slice, an index into `LINE_STATUSES`. */
export function statusesOf({ counts }: SolvedSlice, { first }: SolveOptions): Uint8Array {
  return first ? counts.map((count) => (count === 1 ? SOLVED : count)) : counts;
}

/** Solves the 81 cells at the start of `line`, with pauses. Returns an index into `LINE_STATUSES`. */
export function* solveLineTask(
  engine: Engine,
  line: Uint8Array,
  solution: Uint8Array,
  { first, timeoutMs }: SolveOptions,
): Task<number> {
  const deadline = deadlineAfter(timeoutMs);
  const board = emptyBoard({ rows: 3, columns: 3 });
  const search = engine({ ...board, cells: board.cells.map((_, cell) => Math.max(line[cell] - ZERO, 0)) });
  try {
    let outcome = yield* seek(search, 1, deadline);
    solution.set(search.found ? search.solution().map((value) => ZERO + value) : [0]);
    if (search.found && first) return SOLVED;
    if (search.found) outcome = yield* seek(search, 2, deadline);
    return outcome === 'gave-up' ? UNFINISHED : search.found;
  } finally {
    search.release();
  }
}

export interface BatchResult {
  status: SolveStatus;
  /** As one line; absent if none was found. */
  solution?: string;
}

/** Up to `most` puzzles that may be plain lines, as one text. */
export function joinPlainLines(puzzles: readonly unknown[], start: number, most: number): string {
  let end = start;
  while (end < start + most && typeof puzzles[end] === 'string' && (puzzles[end] as string).length === 81)
    end++;
  return end > start ? `${puzzles.slice(start, end).join('\n')}\n` : '';
}

export function appendResults(results: BatchResult[], statuses: Uint8Array, solutions: string): void {
  for (let line = 0, at = 0; line < statuses.length; line++, at += LINE_BYTES) {
    const status = LINE_STATUSES[statuses[line]];
    results.push(solutions.charCodeAt(at) ? { status, solution: solutions.slice(at, at + 81) } : { status });
  }
}
