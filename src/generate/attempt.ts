// One attempt to meet the requirements, from a full grid and an order in which to empty it. Nothing here is random.
import type { Board } from '../board/board.js';
import { withoutCells } from '../board/board.js';
import type { Task } from '../core/task.js';
import type { TimeSlice } from '../core/time-slice.js';
import { checkDifficulty, type DifficultyFit } from './check-difficulty.js';
import { bySingles, byTrials } from './quick-uniqueness.js';
import { countGivens, dig, refilled, withEnoughGivens } from './remove-givens.js';
import type { Requirements } from './requirements.js';
import type { Group } from './symmetry.js';
import { digWhileUnique, isMinimal } from './uniqueness.js';

export interface Attempt {
  requirements: Requirements;
  solution: Board;
  groups: readonly Group[];
  timeSlice: TimeSlice;
}

/** Above this size, the last uniqueness searches are too slow, so they run only if `minimal` is asked for. */
export const MAX_SEARCHED_SIZE = 12;

/** The rating of a hidden single. Few minimal puzzles are rated so low. */
const LOW_RATING = 1.5;

/** A puzzle that meets the requirements, if this attempt leads to one. */
export function attempt(given: Attempt): Task<Board | undefined> {
  const { minimal, ratings, technique, shape } = given.requirements;
  const ceiling = ratings?.max ?? technique?.rating ?? Infinity;
  const searches = minimal || (shape.size <= MAX_SEARCHED_SIZE && ceiling > LOW_RATING);
  return searches ? digBySearch(given) : digBySingles(given, ceiling);
}

function* digBySearch(given: Attempt): Task<Board | undefined> {
  const { requirements, solution, groups, timeSlice } = given;
  const dug = yield* digWhileUnique(solution, groups, timeSlice);
  const puzzle = requirements.minimal ? dug : withEnoughGivens(dug, given);
  if (
    requirements.minimal &&
    requirements.symmetry !== 'none' &&
    !(yield* isMinimal(puzzle, solution, timeSlice))
  )
    return undefined;
  if (!requirements.ratings && !requirements.technique) return puzzle;
  const fit = yield* difficultyOf(puzzle, given);
  if (fit === 'fits') return puzzle;
  // A rare technique turns up far more often on the way to a harder one than as the hardest.
  const canBeEased =
    fit === 'too-hard' && requirements.technique?.explains && !requirements.ratings && !requirements.minimal;
  return canBeEased ? yield* ease(puzzle, given) : undefined;
}

function* digBySingles(given: Attempt, ceiling: number): Task<Board | undefined> {
  const { solution, groups, timeSlice } = given;
  const puzzle = withEnoughGivens(
    yield* dig(solution, groups, bySingles(solution, ceiling, timeSlice)),
    given,
  );
  const fit = yield* difficultyOf(puzzle, given);
  if (fit === 'too-easy') return yield* harden(puzzle, given);
  return fit === 'fits' ? puzzle : undefined;
}

/** Empties one more group at a time, until the puzzle is hard enough. */
function* harden(start: Board, given: Attempt): Task<Board | undefined> {
  const staysUnique = byTrials(given.solution, given.timeSlice);
  let puzzle = start;
  for (const group of given.groups.filter(([cell]) => start.cells[cell])) {
    const harder = withoutCells(puzzle, group);
    if (countGivens(harder) < given.requirements.givens.min || !(yield* staysUnique(harder, group))) continue;
    const fit = yield* difficultyOf(harder, given);
    if (fit === 'fits') return harder;
    if (fit === 'too-easy') puzzle = harder;
  }
  return undefined;
}

/** Puts back one group at a time, until the puzzle is easy enough. */
function* ease(start: Board, given: Attempt): Task<Board | undefined> {
  let puzzle = start;
  for (const group of given.groups.filter(([cell]) => !start.cells[cell])) {
    const easier = refilled(puzzle, group, given.solution);
    const fit = yield* difficultyOf(easier, given);
    if (fit === 'fits') return easier;
    if (fit === 'too-hard') puzzle = easier;
  }
  return undefined;
}

/** Nothing if time has run out. */
export function* difficultyOf(
  puzzle: Board,
  { requirements, solution, timeSlice }: Attempt,
): Task<DifficultyFit | undefined> {
  if (!(yield* timeSlice.pauseIfDue())) return undefined;
  return yield* checkDifficulty({ puzzle, solution: solution.cells }, requirements, timeSlice.deadline);
}
