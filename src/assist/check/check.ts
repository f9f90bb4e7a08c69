import { filledBoard, type Position } from '../../board/board.js';
import { type Clash, findClashes } from '../../board/clashes.js';
import type { Task, TimeLimit } from '../../core/task.js';
import { Pace } from '../../core/time-slice.js';
import { Questions } from '../../solve/repeated-solver.js';
import { checkedOptions } from '../../text/options.js';
import { type ParseOptions, type Puzzle, parsePosition } from '../../text/parse.js';
import { findConflict, findUndecided, findWrongEntries } from './diagnose.js';
import { byLikelihood } from './rank-repairs.js';
import { findAdditions, findAlterations, isPastRepair, type Repair } from './repairs.js';

export interface CheckOptions extends ParseOptions, TimeLimit {}

export interface CheckResult {
  /** That of the givens alone. */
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
  const questions = new Questions(position.givens, new Pace(options.timeoutMs));
  try {
    const { status, ...findings } = yield* examine(position, questions);
    const clashes = findClashes(filledBoard(position));
    return { status, clashes, repairs: [], wrongEntries: [], ...findings, complete: !questions.timedOut };
  } finally {
    questions.release();
  }
}

function* examine(
  position: Position,
  questions: Questions,
): Task<Pick<CheckResult, 'status'> & Partial<CheckResult>> {
  const { givens } = position;
  const { solutions } = yield* questions.ask(givens, 2);
  if (questions.timedOut) return { status: 'gave-up' };
  const status = (['none', 'unique', 'multiple'] as const)[solutions.length];
  const isSolvable = status !== 'none';
  const wrongEntries = isSolvable ? yield* findWrongEntries(position, solutions, questions) : [];
  if (status === 'unique') return { status, wrongEntries };

  const repairs: Repair[] = [];
  if (!isPastRepair(givens)) {
    if (isSolvable) repairs.push(...(yield* findAdditions(givens, questions)));
    repairs.push(...(yield* findAlterations(givens, isSolvable, questions)));
  }
  if (repairs.length > 0 || questions.timedOut)
    return { status, wrongEntries, repairs: byLikelihood(repairs, givens) };
  if (isSolvable)
    return { status, wrongEntries, undecided: yield* findUndecided(givens, solutions, questions) };
  return { status, conflict: yield* findConflict(givens, questions) };
}
