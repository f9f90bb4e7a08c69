import type { Task } from '../engine/task.js';
import { format } from '../text/format.js';
import { type Puzzle, parse, parseAll } from '../text/parse.js';
import { type SolveOptions, type SolveStatus, solveTask } from './calls.js';
import type { Engines } from './engines.js';

export interface BatchResult {
  status: SolveStatus;
  /** As one line; absent if none was found. */
  solution?: string;
}

/** Solves a list of puzzles, or all those in a text. `timeoutMs` is for each puzzle. */
export function* solveAllTask(
  engines: Engines,
  puzzles: string | readonly Puzzle[],
  options: SolveOptions = {},
): Task<BatchResult[]> {
  const boards =
    typeof puzzles === 'string' ? parseAll(puzzles, options) : puzzles.map((p) => parse(p, options));
  const results: BatchResult[] = [];
  for (const board of boards) {
    const result = yield* solveTask(engines, board, options);
    const solution = 'solution' in result && result.solution;
    results.push({ status: result.status, ...(solution && { solution: format(solution, 'line') }) });
    yield { found: results.length };
  }
  return results;
}
