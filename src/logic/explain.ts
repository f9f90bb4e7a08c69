import type { Position } from '../board/board.js';
import { deadlineAfter, type Task } from '../core/task.js';
import { TimeSlice, type Work } from '../core/time-slice.js';
import { type Puzzle, parsePosition } from '../variants/parse.js';
import { type Warned, withWarnings } from '../variants/solve/calls.js';
import type { LogicGrid } from './grid/logic-grid.js';
import { apply, explainingFinders, nextFinding, stepOf } from './next-step.js';
import { gridOf, type Mistake, mistakesOf } from './player-mistakes.js';
import { type LogicOptions, solveForLogic, type Unsettled } from './require-unique.js';
import { StepWords } from './sentences/step-words.js';
import type { Step } from './step.js';

export interface Explanation extends Warned {
  /** The status that `solve` gives for the givens. With `unique` the steps fill the grid; with `gave-up` they are the first ones. */
  status: 'unique' | Unsettled;
  steps: Step[];
  /** The player's mistakes. If there are any, there are no steps. */
  mistakes: Mistake[];
}

export function* explainTask(puzzle: Puzzle | Position, options: LogicOptions = {}): Task<Explanation> {
  const position = parsePosition(puzzle, options);
  const words = new StepWords(position.givens, options.wording);
  return withWarnings(yield* firstSteps(position, Infinity, words, options.timeoutMs), position.givens);
}

/** Up to `limit` steps from a position. */
export function* firstSteps(
  position: Position,
  limit: number,
  words: StepWords,
  timeoutMs: number | undefined,
): Task<Explanation> {
  const deadline = deadlineAfter(timeoutMs);
  const steps: Step[] = [];
  const solved = yield* solveForLogic(position.givens, deadline);
  if (typeof solved === 'string') return { status: solved, steps, mistakes: [] };
  const mistakes = mistakesOf(position, solved.solution);
  if (mistakes.length > 0) return { status: 'unique', steps, mistakes };

  const work = addSteps(steps, limit, gridOf(position), solved.solution, words);
  const status = yield* new TimeSlice(deadline).run(work, () => steps.length);
  return { status: status ?? 'gave-up', steps, mistakes };
}

/** Adds to `steps` as it goes, so that they are kept if time runs out. */
export function* addSteps(
  steps: Step[],
  limit: number,
  grid: LogicGrid,
  solution: readonly number[],
  words: StepWords,
): Work<'unique'> {
  const finders = explainingFinders(grid);
  while (steps.length < limit) {
    // The last finder always finds a step, so only a full grid has none.
    const finding = grid.blanks > 0 && (yield* nextFinding(grid, finders, solution));
    if (!finding) break;
    steps.push(stepOf(finding, grid, words));
    apply(grid, finding);
  }
  return 'unique';
}
