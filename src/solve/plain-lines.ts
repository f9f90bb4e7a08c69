// Solves 9×9 puzzles given as bytes, with no object per puzzle. A plain line is 81 of `.0-9` and a line end.

import { deadlineAfter, type Task } from '../core/task.js';
import { LINE_BYTES, UNFINISHED } from '../engine/sudoku/line-layout.js';
import { type SolveOptions, type SolveStatus, solutionIn, solveTask } from './calls.js';
import { type Engines, pickEngine } from './engines/registry.js';

export { LINE_BYTES };

/** Ordered so that the number of solutions found is the index, when two were looked for. */
export const LINE_STATUSES: readonly SolveStatus[] = ['none', 'unique', 'multiple', 'gave-up', 'solved'];

const SOLVED = 4;
const ZERO = 0x30;
const LINE_FEED = 0x0a;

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
 * caller must parse the text. The solutions are written to `solutions`, which is as long as `text`.
 */
export function* solveLinesTask(
  engines: Engines,
  text: Uint8Array,
  options: SolveOptions,
  solutions: Uint8Array = new Uint8Array(text.length),
): Task<SolvedLines> {
  deadlineAfter(options.timeoutMs);
  const engine = pickEngine(engines, options.engine);
  const statuses = new Uint8Array(Math.floor(text.length / LINE_BYTES));
  let consumed = 0;
  let done = 0;
  while (consumed < text.length) {
    const slice = engine.solveSlice?.(text.subarray(consumed), options.first ? 1 : 2);
    if (!slice?.consumed) break;
    statuses.set(slice.counts, done);
    solutions.set(slice.solutions, done * LINE_BYTES);
    consumed += slice.consumed;
    done += slice.counts.length;
    if (options.first)
      for (let line = done - slice.counts.length; line < done; line++) markSolved(statuses, line);
    // A line that uses up the budget ends the slice, so only the last can be unfinished.
    if (statuses[done - 1] === UNFINISHED) {
      const solution = solutions.subarray((done - 1) * LINE_BYTES);
      statuses[done - 1] = yield* solveSlowLine(engines, lastLine(text, consumed), solution, options);
    }
    yield { found: done };
  }
  return {
    consumed,
    statuses: statuses.subarray(0, done),
    solutions: solutions.subarray(0, done * LINE_BYTES),
  };
}

function markSolved(statuses: Uint8Array, line: number): void {
  if (statuses[line] === 1) statuses[line] = SOLVED;
}

function lastLine(text: Uint8Array, end: number): string {
  const start = text.lastIndexOf(LINE_FEED, end - 2) + 1;
  return String.fromCharCode(...text.subarray(start, start + 81));
}

function* solveSlowLine(
  engines: Engines,
  line: string,
  out: Uint8Array,
  options: SolveOptions,
): Task<number> {
  const result = yield* solveTask(engines, line, options);
  const cells = solutionIn(result)?.cells;
  out.set(cells?.map((value) => ZERO + value) ?? [0]);
  return LINE_STATUSES.indexOf(result.status);
}
