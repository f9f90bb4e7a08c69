import { type Board, filledBoard, withCells } from '../board/board.js';
import { type Clash, findClashes } from '../board/clashes.js';
import { checkOptions } from '../core/errors.js';
import { type Deadline, deadlineAfter, type Task, type TimeLimit } from '../core/task.js';
import { type Limits, type Listing, listSolutions, seek } from '../engine/search.js';
import { type ParseOptions, type Puzzle, parse, readPuzzle } from '../text/parse.js';
import { VARIANTS_ENTRY } from '../text/read/errors.js';
import { type Engine, type EngineName, type Engines, pickEngine } from './engines/registry.js';

interface EngineOptions extends ParseOptions, TimeLimit {
  engine?: EngineName;
}

export interface SolveOptions extends EngineOptions {
  /** Stop at the first solution, without checking that it is the only one. */
  first?: boolean;
}

export interface CountOptions extends EngineOptions, Limits {}

export type SolveResult =
  | { status: 'unique' | 'solved'; solution: Board }
  /** There is a `note` if the puzzle has pencil marks, which are not used. */
  | { status: 'multiple'; solution: Board; another: Board; note?: string }
  /** `clashes` is empty when no two givens clash. */
  | { status: 'none'; clashes: Clash[] }
  /** A solution may have been found before time ran out. */
  | { status: 'gave-up'; solution?: Board };

export type SolveStatus = SolveResult['status'];

export function solutionIn(result: SolveResult): Board | undefined {
  return 'solution' in result ? result.solution : undefined;
}

export function* solveTask(engines: Engines, puzzle: Puzzle, options: SolveOptions = {}): Task<SolveResult> {
  checkOptions(options);
  const deadline = deadlineAfter(options.timeoutMs);
  const read = readPuzzle(puzzle, options);
  const board = 'givens' in read ? filledBoard(read) : read;
  const result = yield* solveBoardTask(pickEngine(engines, options.engine), board, deadline, options.first);
  if ('marks' in read && result.status === 'multiple') {
    result.note = `To use the pencil marks, pass { marks: 'givens' } to ${VARIANTS_ENTRY}.`;
  }
  return result;
}

/** `solveTask` for a board that has been checked. */
export function* solveBoardTask(
  engine: Engine,
  board: Board,
  deadline: Deadline,
  stopAtFirst?: boolean,
  clashesOf: (board: Board) => Clash[] = findClashes,
): Task<SolveResult> {
  const search = engine(board);
  try {
    const first = yield* seek(search, 1, deadline);
    if (first === 'exhausted') return { status: 'none', clashes: clashesOf(board) };
    if (first === 'gave-up') return { status: 'gave-up' };
    const solution = withCells(board, search.solution());
    if (stopAtFirst) return { status: 'solved', solution };

    const second = yield* seek(search, 2, deadline);
    if (second === 'exhausted') return { status: 'unique', solution };
    if (second === 'gave-up') return { status: 'gave-up', solution };
    return { status: 'multiple', solution, another: withCells(board, search.solution()) };
  } finally {
    search.release();
  }
}

export function solutionsListing(
  engines: Engines,
  puzzle: Puzzle,
  options: CountOptions = {},
): Listing<Board> {
  checkOptions(options);
  const board = parse(puzzle, options);
  const engine = pickEngine(engines, options.engine);
  return listSolutions(
    () => engine(board),
    (cells) => withCells(board, cells),
    options,
  );
}
