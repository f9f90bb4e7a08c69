// What a puzzle with one solution could do without.
import type { Board, Position } from '../../board/board.js';
import { Random } from '../../core/random.js';
import { deadlineAfter, type Task, type TimeLimit } from '../../core/task.js';
import { TimeSlice } from '../../core/time-slice.js';
import { RepeatedSolver } from '../../solve/repeated-solver.js';
import { type ParseOptions, type Puzzle, parsePosition } from '../../variants/parse.js';
import { restartingEngineFor } from '../../variants/solve/restarting-engine.js';
import { isSpare, removeSpareGivens } from './spare-givens.js';

export interface RedundantOptions extends ParseOptions, TimeLimit {}

export interface MinimizeOptions extends RedundantOptions {
  /** Tries the givens in a random order, which can give another puzzle. By default they go in reading order. */
  seed?: number;
}

interface Outcome {
  /** The status of the puzzle as it was given. Nothing can go from one that is not `unique`. */
  status: 'unique' | 'multiple' | 'none' | 'gave-up';
  /** False if the time limit stopped the work, so that more may be able to go. */
  complete: boolean;
  /** The board's own: drawings or prose that may hold a rule which was not used. */
  warnings?: readonly string[];
}

export interface MinimizeResult extends Outcome {
  /** It has the same solution and the same rules. */
  puzzle: Board;
  /** The cells that were emptied. */
  removed: number[];
}

/** Any one of these can go. Two of them may be needed if both go. */
export interface RedundantResult extends Outcome {
  /** Cells. */
  givens: number[];
  /** Indexes into the board's `rules`. */
  rules: number[];
}

export function* minimizeTask(input: Puzzle | Position, options: MinimizeOptions = {}): Task<MinimizeResult> {
  const random = options?.seed === undefined ? undefined : new Random(options.seed);
  const { board, solver, status, cells } = yield* start(input, options);
  const groups = cells.map((cell) => [cell]);
  const puzzle =
    status === 'unique' ? yield* removeSpareGivens(board, random?.shuffle(groups) ?? groups, solver) : board;
  return { status, puzzle, removed: cells.filter((cell) => !puzzle.cells[cell]), ...ending(board, solver) };
}

export function* redundantTask(
  input: Puzzle | Position,
  options: RedundantOptions = {},
): Task<RedundantResult> {
  const { board, solver, status, cells, solution } = yield* start(input, options);
  const [givens, rules]: number[][] = [[], []];
  for (const cell of status === 'unique' ? cells : []) {
    if ((yield* solver.pauseIfDue()) && (yield* isSpare(board, cell, solver))) givens.push(cell);
  }
  for (const index of status === 'unique' ? (board.rules ?? []).keys() : []) {
    if (!(yield* solver.pauseIfDue())) break;
    const others = board.rules?.filter((_, other) => other !== index);
    const { solutions, exhausted } = yield* solver.solve({ ...board, rules: others }, 2);
    // Where all dots are given, a missing dot is a rule too, and can lead to another solution.
    if (exhausted && solutions.join(';') === solution.join()) rules.push(index);
  }
  return { status, givens, rules, ...ending(board, solver) };
}

interface Start {
  board: Board;
  solver: RepeatedSolver;
  status: Outcome['status'];
  /** Those of the givens. */
  cells: number[];
  solution: number[];
}

function* start(input: Puzzle | Position, options: RedundantOptions): Task<Start> {
  const board = parsePosition(input, options).givens;
  const solver = new RepeatedSolver(
    board,
    new TimeSlice(deadlineAfter(options.timeoutMs)),
    restartingEngineFor(board),
  );
  const { solutions } = yield* solver.solve(board, 2);
  const status = solver.timedOut ? 'gave-up' : (['none', 'unique', 'multiple'] as const)[solutions.length];
  return {
    board,
    solver,
    status,
    cells: [...board.cells.keys()].filter((cell) => board.cells[cell]),
    solution: solutions[0],
  };
}

function ending({ warnings }: Board, solver: RepeatedSolver): Omit<Outcome, 'status'> {
  return { complete: !solver.timedOut, ...(warnings && { warnings }) };
}
