import { Pace } from '../assist/pace.js';
import type { Board } from '../board/board.js';
import { badOption } from '../board/error.js';
import { geometryOf } from '../board/houses.js';
import { Random } from '../board/random.js';
import type { Task } from '../engine/task.js';
import { dig, without } from './dig.js';
import { bySingles, byTrials } from './fixed-logic.js';
import { fullGrid } from './full-grid.js';
import { type Group, groupsOf } from './symmetry.js';
import { digWhileUnique, isMinimal } from './uniqueness.js';
import { judge } from './verdict.js';
import { describeWish, type GenerateOptions, type Wish, wishOf } from './wish.js';

/** With the other options, these make the same puzzle again. */
interface Origin {
  seed: number;
  index: number;
}

export interface Generated extends Origin {
  status: 'unique';
  puzzle: Board;
  solution: Board;
}

export type GenerateResult = Generated | (Origin & { status: 'gave-up'; message: string });

/** Some wishes can never be met, and nothing but a time limit can tell. */
export const DEFAULT_TIMEOUT_MS = 30_000;

/** Each is a stream of the seed's random numbers. */
export const MAX_INDEX = 2 ** 32 - 1;

/** Above this size, the last questions about uniqueness take too long to ask by default. */
const MAX_SEARCHED_SIZE = 12;

/** Few minimal puzzles are rated this or less. */
const HIDDEN_SINGLE_RATING = 1.5;

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 48);
}

export function* generateTask(options: GenerateOptions = {}): Task<GenerateResult> {
  const wish = wishOf(options);
  const { seed = randomSeed(), index = 0, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  if (!Number.isInteger(index) || index < 0 || index > MAX_INDEX) {
    throw badOption('index', `a whole number from 0 to ${MAX_INDEX}`, index);
  }
  const random = new Random(seed, index);
  const pace = new Pace(timeoutMs);
  for (;;) {
    const solution = { ...wish.shape, cells: fullGrid(geometryOf(wish.shape), random) };
    const groups = random.shuffle([...groupsOf(solution.size, wish.symmetry)]);
    const puzzle = yield* attempt(wish, solution, groups, pace);
    // Work that the deadline cut short would depend on the clock, so it is never returned.
    if (!(yield* pace.step())) break;
    if (puzzle) return { status: 'unique', puzzle, solution, seed, index };
  }
  const advice = 'There may be none: ask for less, or allow more time.';
  const message = `Found no ${describeWish(wish)} in ${timeoutMs / 1000} s. ${advice}`;
  return { status: 'gave-up', message, seed, index };
}

/** A puzzle with this solution that meets the wish, if emptying the groups in this order leads to one. */
function attempt(wish: Wish, solution: Board, groups: Group[], pace: Pace): Task<Board | undefined> {
  const ceiling = wish.ratings?.max ?? wish.technique?.rating ?? Infinity;
  const searches = wish.minimal || (solution.size <= MAX_SEARCHED_SIZE && ceiling > HIDDEN_SINGLE_RATING);
  return searches
    ? digToTheEnd(wish, solution, groups, pace)
    : digToMeasure(wish, solution, groups, ceiling, pace);
}

/** Digs as far as uniqueness allows, and takes or leaves the result. */
function* digToTheEnd(wish: Wish, solution: Board, groups: Group[], pace: Pace): Task<Board | undefined> {
  const puzzle = yield* digWhileUnique(solution, groups, pace);
  if (wish.minimal && wish.symmetry !== 'none' && !(yield* isMinimal(puzzle, solution, pace)))
    return undefined;
  const verdict = yield* judge({ puzzle, solution: solution.cells }, wish, pace.deadline);
  return verdict === 'fits' ? puzzle : undefined;
}

/** Digs as far as singles can follow, and then a group at a time, only until the puzzle is hard enough. */
function* digToMeasure(
  wish: Wish,
  solution: Board,
  groups: Group[],
  ceiling: number,
  pace: Pace,
): Task<Board | undefined> {
  let puzzle = yield* dig(solution, groups, bySingles(solution, ceiling, pace));
  const first = yield* judge({ puzzle, solution: solution.cells }, wish, pace.deadline);
  if (first !== 'too-easy') return first === 'fits' ? puzzle : undefined;

  const staysUnique = byTrials(solution, pace);
  for (const group of groups.filter(([cell]) => puzzle.cells[cell])) {
    const emptier = without(puzzle, group);
    if (!(yield* staysUnique(emptier, group))) continue;
    const verdict = yield* judge({ puzzle: emptier, solution: solution.cells }, wish, pace.deadline);
    if (verdict === 'fits') return emptier;
    if (verdict === 'too-easy') puzzle = emptier;
  }
  return undefined;
}
