import { filledBoard, type Position } from '../../board/board.js';
import type { Clash } from '../../board/clashes.js';
import { checkedCell } from '../../board/validate.js';
import type { Task, TimeLimit } from '../../core/task.js';
import { deadlineAfter } from '../../core/task.js';
import { TimeSlice } from '../../core/time-slice.js';
import { itemsOf } from '../../core/validate.js';
import { RepeatedSolver } from '../../solve/repeated-solver.js';
import { checkedOptions } from '../../text/options.js';
import { type BrokenRule, brokenRules, findVariantClashes } from '../../variants/broken-rules.js';
import { type ParseOptions, type Puzzle, parsePosition } from '../../variants/parse.js';
import { restartingEngineFor } from '../../variants/solve/restarting-engine.js';
import { type Diagnosis, diagnoseGivens } from './faulty-givens.js';
import { findPlayerMistakes, type PlayerMistakes } from './player-work.js';
import { Singles } from './singles.js';

export interface CheckOptions extends ParseOptions, TimeLimit {
  /** Cells that the person has compared with the paper and found right. They are no longer suspects. */
  confirmed?: readonly number[];
}

export interface CheckResult extends Diagnosis, PlayerMistakes {
  /** The status of the givens, without the entries. */
  status: 'unique' | 'multiple' | 'none' | 'gave-up';
  /** Among the givens and entries together. */
  clashes: Clash[];
  /** For a puzzle with rules: those that the givens and entries already break. */
  brokenRules?: BrokenRule[];
  /** The board's own: drawings or prose that may hold a rule which was not checked. */
  warnings?: readonly string[];
  /** False if the time limit cut a list short, or `conflict` took too long to make minimal. */
  complete: boolean;
}

export function* checkTask(puzzle: Puzzle | Position, options: CheckOptions = {}): Task<CheckResult> {
  const position = parsePosition(puzzle, checkedOptions(options));
  const { givens } = position;
  const confirmed = new Set(
    itemsOf('confirmed', options.confirmed ?? []).map((cell) => checkedCell(cell, givens.size)),
  );
  const solver = new RepeatedSolver(
    givens,
    new TimeSlice(deadlineAfter(options.timeoutMs)),
    restartingEngineFor(givens),
  );
  const { solutions } = yield* solver.solve(givens, 2);
  const status = solver.timedOut ? 'gave-up' : (['none', 'unique', 'multiple'] as const)[solutions.length];
  const isSolvable = status === 'unique' || status === 'multiple';
  const mistakes = isSolvable
    ? yield* findPlayerMistakes(position, solutions, solver)
    : { wrongEntries: [], wrongMarks: [] };
  const { complete = true, ...diagnosis } =
    status === 'none' || status === 'multiple'
      ? yield* diagnoseGivens(
          { puzzle: givens, isSolvable, confirmed, solver, singles: new Singles(givens) },
          solutions,
        )
      : { repairs: [], explanations: [], reread: [] };
  return {
    status,
    clashes: findVariantClashes(filledBoard(position)),
    ...(givens.rules?.length ? { brokenRules: brokenRules(filledBoard(position)) } : {}),
    ...(givens.warnings && { warnings: givens.warnings }),
    ...diagnosis,
    ...mistakes,
    complete: complete && !solver.timedOut,
  };
}
