// The calls of ../../solve/calls.ts and batch.ts, for puzzles that may have rules and regions.
// `classic` are the engines that the option `engine` may name for a classic puzzle.
import { type Board, isVariant, withCells } from '../../board/board.js';
import { checkOptions } from '../../core/errors.js';
import { deadlineAfter, type Task } from '../../core/task.js';
import { type ExactCount, type Listing, listSolutions } from '../../engine/search.js';
import { type BatchResult, batchResultOf, batchTask } from '../../solve/batch.js';
import { type CountOptions, type SolveOptions, type SolveResult, solveBoardTask } from '../../solve/calls.js';
import { countBoardTask, type Method } from '../../solve/count/count.js';
import { countBySymmetry } from '../../solve/count/symmetry.js';
import type { Engines } from '../../solve/engines/registry.js';
import { fastEngines } from '../../solve/engines/webassembly.js';
import { type BrokenRule, brokenRules, findVariantClashes } from '../broken-rules.js';
import { formatCells } from '../formats/text/cells.js';
import { dropsMarks, type Puzzle, parse, parseAll } from '../parse.js';
import { engineFor } from './engines.js';

export interface Warned {
  /** What the puzzle's source has that may be a rule and was not understood. The result does not allow for it. */
  warnings?: readonly string[];
}

export type VariantSolveResult = Warned &
  (
    | Exclude<SolveResult, { status: 'none' }>
    /** `brokenRules` are those that the givens already break. It is absent for a classic puzzle. */
    | (Extract<SolveResult, { status: 'none' }> & { brokenRules?: BrokenRule[] })
  );

const MARKS_WARNING =
  "The pencil marks were taken as a player's notes. If they are clues, pass { marks: 'givens' }.";

export function withWarnings<Result extends object>(result: Result, { warnings }: Board): Result & Warned {
  return warnings?.length ? { ...result, warnings } : result;
}

export function* solveVariantTask(
  puzzle: Puzzle,
  options: SolveOptions = {},
  classic?: Engines,
): Task<VariantSolveResult> {
  checkOptions(options);
  const result = yield* solveVariantBoardTask(parse(puzzle, options), options, classic);
  if (result.status !== 'multiple' || !dropsMarks(puzzle, options)) return result;
  return { ...result, warnings: [...(result.warnings ?? []), MARKS_WARNING] };
}

/** For a board that has been checked. */
export function* solveVariantBoardTask(
  board: Board,
  options: SolveOptions,
  classic?: Engines,
): Task<VariantSolveResult> {
  const deadline = deadlineAfter(options.timeoutMs);
  const engine = engineFor(board, options.engine, classic);
  const result = yield* solveBoardTask(engine, board, deadline, options.first, findVariantClashes);
  const isBroken = result.status === 'none' && isVariant(board);
  return withWarnings(isBroken ? { ...result, brokenRules: brokenRules(board) } : result, board);
}

export function solveAllVariantsTask(
  puzzles: string | readonly Puzzle[],
  options: SolveOptions = {},
  classic?: Engines,
): Task<(BatchResult & Warned)[]> {
  function* solve(board: Board): Task<BatchResult> {
    return withWarnings(
      batchResultOf(yield* solveVariantBoardTask(board, options, classic), formatCells),
      board,
    );
  }
  return batchTask(classic ?? fastEngines, { parse, parseAll, solve }, puzzles, options);
}

export function* countVariantTask(
  puzzle: Puzzle,
  options: CountOptions = {},
  classic?: Engines,
  classicMethod?: Method,
): Task<ExactCount & Warned> {
  checkOptions(options);
  return yield* countVariantBoardTask(parse(puzzle, options), options, classic, classicMethod);
}

/** For a board that has been checked. Rules break the symmetries that `classicMethod` relies on. */
export function* countVariantBoardTask(
  board: Board,
  options: CountOptions,
  classic?: Engines,
  classicMethod: Method = countBySymmetry,
): Task<ExactCount & Warned> {
  const engine = engineFor(board, options.engine, classic);
  const method = isVariant(board) ? undefined : classicMethod;
  return withWarnings(yield* countBoardTask(engine, board, options, method), board);
}

/** Each solution carries the puzzle's rules, and its warnings. */
export function variantSolutionsListing(
  puzzle: Puzzle,
  options: CountOptions = {},
  classic?: Engines,
): Listing<Board> {
  checkOptions(options);
  const board = parse(puzzle, options);
  const engine = engineFor(board, options.engine, classic);
  return listSolutions(
    () => engine(board),
    (cells) => withCells(board, cells),
    options,
  );
}
