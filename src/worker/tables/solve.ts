import type { Board } from '../../board/board.js';
import type { Task } from '../../core/task.js';
import type { ExactCount, Listing } from '../../engine/search.js';
import { type BatchResult, solveAllTask } from '../../solve/batch.js';
import {
  type CountOptions,
  type SolveOptions,
  type SolveResult,
  solutionsListing,
  solveTask,
} from '../../solve/calls.js';
import { countTask } from '../../solve/count/count.js';
import { webAssemblyEngines as engines } from '../../solve/engines/webassembly.js';
import { type Puzzle, parse, parseAll } from '../../text/parse.js';

/** The calls of `dancing-grid/worker`. They include `parse`, so that a page need not download the reader twice. */
export const calls = {
  parse,
  parseAll,
  solve: (puzzle: Puzzle, options?: SolveOptions): Task<SolveResult> => solveTask(engines, puzzle, options),
  solveAll: (puzzles: string | readonly Puzzle[], options?: SolveOptions): Task<BatchResult[]> =>
    solveAllTask(engines, puzzles, options),
  count: (puzzle: Puzzle, options?: CountOptions): Task<ExactCount> => countTask(engines, puzzle, options),
  solutions: (puzzle: Puzzle, options?: CountOptions): Listing<Board> =>
    solutionsListing(engines, puzzle, options),
};
