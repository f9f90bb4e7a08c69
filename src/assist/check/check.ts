import { filledBoard, type Position } from '../../board/board.js';
import { type Clash, findClashes } from '../../board/clashes.js';
import type { Task, TimeLimit } from '../../core/task.js';
import { deadlineAfter } from '../../core/task.js';
import { TimeSlice } from '../../core/time-slice.js';
import { RepeatedSolver } from '../../solve/repeated-solver.js';
import { checkedOptions } from '../../text/options.js';
import { type ParseOptions, type Puzzle, parsePosition } from '../../text/parse.js';
import { findConflict, findUndecided, findWrongEntries } from './diagnose.js';
import { byLikelihood } from './rank-repairs.js';
import { findAdditions, findAlterations, lacksSeveralGivens, type Repair } from './repairs.js';

export interface CheckOptions extends ParseOptions, TimeLimit {}

export interface CheckResult {
  /** The status of the givens, without the entries. */
  status: 'unique' | 'multiple' | 'none' | 'gave-up';
  /** Among the givens and entries together. */
  clashes: Clash[];
  /** The suspects, likeliest first: each change to one cell that leaves exactly one solution. */
  repairs: Repair[];
  /** The cells whose entry is in no solution of the givens. Empty if the givens have none. */
  wrongEntries: number[];
  /** With no solution and no repair: the cells of a minimal set of givens that contradict each other. */
  conflict?: number[];
  /** With several solutions and no repair: the cells in which they differ. */
  undecided?: number[];
  /** False if the time limit cut a list short. */
  complete: boolean;
}

export function* checkTask(puzzle: Puzzle | Position, options: CheckOptions = {}): Task<CheckResult> {
  const position = parsePosition(puzzle, checkedOptions(options));
  const solver = new RepeatedSolver(position.givens, new TimeSlice(deadlineAfter(options.timeoutMs)));
  const { status, ...findings } = yield* examine(position, solver);
  const clashes = findClashes(filledBoard(position));
  return { status, clashes, repairs: [], wrongEntries: [], ...findings, complete: !solver.timedOut };
}

function* examine(
  position: Position,
  solver: RepeatedSolver,
): Task<Pick<CheckResult, 'status'> & Partial<CheckResult>> {
  const { givens } = position;
  const { solutions } = yield* solver.solve(givens, 2);
  if (solver.timedOut) return { status: 'gave-up' };
  const status = (['none', 'unique', 'multiple'] as const)[solutions.length];
  const isSolvable = status !== 'none';
  const wrongEntries = isSolvable ? yield* findWrongEntries(position, solutions, solver) : [];
  if (status === 'unique') return { status, wrongEntries };

  const repairs: Repair[] = [];
  if (!lacksSeveralGivens(givens)) {
    if (isSolvable) repairs.push(...(yield* findAdditions(givens, solver)));
    repairs.push(...(yield* findAlterations(givens, isSolvable, solver)));
  }
  if (repairs.length > 0 || solver.timedOut)
    return { status, wrongEntries, repairs: byLikelihood(repairs, givens) };
  if (isSolvable) return { status, wrongEntries, undecided: yield* findUndecided(givens, solutions, solver) };
  return { status, conflict: yield* findConflict(givens, solver) };
}
