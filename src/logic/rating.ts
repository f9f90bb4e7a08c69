import { type Deadline, deadlineAfter, type Task } from '../core/task.js';
import { TimeSlice, type Work } from '../core/time-slice.js';
import { type Puzzle, parse } from '../variants/parse.js';
import { type Warned, withWarnings } from '../variants/solve/calls.js';
import { LogicGrid } from './grid/logic-grid.js';
import {
  apply,
  type Deduction,
  easiestFindings,
  explainingFinders,
  nextFinding,
  ratingFinders,
} from './next-step.js';
import { type LogicOptions, type ProperPuzzle, solveForLogic, type Unsettled } from './require-unique.js';
import { HIGHEST_RATING } from './techniques/forcing/trial-and-error.js';
import type { TechniqueName } from './techniques/names.js';
import { titles } from './wording/english/titles.js';
import { Phrases } from './wording/phrases.js';

export type Level = 'easy' | 'medium' | 'hard' | 'diabolical';

/** The lowest and highest rating of each level, as in the Sudoku Exchange puzzle bank. */
export const LEVELS: Readonly<Record<Level, { min: number; max: number }>> = {
  easy: { min: 0, max: 1.4 },
  medium: { min: 1.5, max: 2.4 },
  hard: { min: 2.5, max: 4.9 },
  diabolical: { min: 5, max: Infinity },
};

export interface Rating {
  /** On the Sudoku Explainer scale, from 1.0 to about 12. A full grid is 0. */
  rating: number;
  level: Level;
  /** The technique of the hardest step, and its title. A full grid has neither. */
  technique?: TechniqueName;
  title?: string;
  /** Only for a variant. Its number orders puzzles of one kind roughly, and is not on the Sudoku Explainer scale. */
  calibrated?: false;
}

export type RateResult = (({ status: 'unique' } & Rating) | { status: Unsettled }) & Warned;

export function levelOf(rating: number): Level {
  return (Object.keys(LEVELS) as Level[]).findLast((level) => rating >= LEVELS[level].min) ?? 'easy';
}

export function* rateTask(puzzle: Puzzle, options: LogicOptions = {}): Task<RateResult> {
  const deadline = deadlineAfter(options.timeoutMs);
  const board = parse(puzzle, options);
  const titled = new Phrases('titles', titles, options.wording);
  const solved = yield* solveForLogic(board, deadline);
  if (typeof solved === 'string') return withWarnings({ status: solved }, board);
  const rating = yield* rateUpTo(solved, Infinity, deadline);
  if (!rating) return withWarnings({ status: 'gave-up' }, board);
  const title = rating.technique && { title: titled.say(rating.technique) };
  return withWarnings({ status: 'unique', ...rating, ...title }, board);
}

/** The rating, or nothing as soon as it is known to exceed `max`, or if time runs out. */
export function rateUpTo(
  proper: ProperPuzzle,
  max: number,
  deadline: Deadline = Infinity,
): Task<Rating | undefined> {
  return new TimeSlice(deadline).run(ratingOf(proper, max));
}

/**
 * Takes all the easiest steps at once, rather than the first that a scan meets. That is faster, and it keeps
 * the order of rows, columns and values from changing the result.
 */
function* ratingOf({ puzzle, solution }: ProperPuzzle, max: number): Work<Rating | undefined> {
  const grid = LogicGrid.of(puzzle);
  const all = ratingFinders(grid);
  const finders = all.slice(0, all.findLastIndex(({ rating }) => rating <= max) + 1);
  let hardest: Deduction | undefined;
  while (grid.blanks > 0 && hardest?.rating !== HIGHEST_RATING) {
    const found = yield* easiestFindings(grid, finders, solution, hardest?.rating);
    for (const finding of found) {
      if (!hardest || finding.rating > hardest.rating) hardest = finding;
      apply(grid, finding);
    }
    if (found.length === 0 || (hardest && hardest.rating > max)) return undefined;
  }
  const scale = grid.ruleset && { calibrated: false as const };
  if (!hardest) return { rating: 0, level: 'easy', ...scale };
  const { rating, technique } = hardest;
  return { rating, level: levelOf(rating), technique, title: titles[technique], ...scale };
}

/**
 * `hardest`: `explain` uses the technique, and nothing that comes after it in the list. `needed`: it uses the
 * technique, and later needs a harder one. `unused`: it ends, or needs a harder one, without having used it.
 */
export type Need = 'hardest' | 'needed' | 'unused';

/** Takes the steps of `explain`, without their text, using nothing harder than `technique`. Nothing if time runs out. */
export function needOf(
  proper: ProperPuzzle,
  technique: TechniqueName,
  deadline: Deadline = Infinity,
): Task<Need | undefined> {
  function* follow(): Work<Need> {
    const grid = LogicGrid.of(proper.puzzle);
    const all = explainingFinders(grid);
    const last = all.findLastIndex(({ techniques }) => techniques.includes(technique));
    const finders = all.slice(0, last + 1);
    let used = false;
    while (grid.blanks > 0) {
      const finding = yield* nextFinding(grid, finders, proper.solution);
      if (!finding) return used ? 'needed' : 'unused';
      used ||= finding.technique === technique;
      apply(grid, finding);
    }
    return used ? 'hardest' : 'unused';
  }
  return new TimeSlice(deadline).run(follow());
}
