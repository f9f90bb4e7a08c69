// One try at a wish: a full grid, an order in which to empty it, and nothing more left to chance.

import type { Board } from '../board/board.js';
import type { Task } from '../core/task.js';
import type { Pace } from '../core/time-slice.js';
import { judge, type Verdict } from './check-difficulty.js';
import { bySingles, byTrials } from './quick-uniqueness.js';
import { dig, refilled, without } from './remove-givens.js';
import type { Wish } from './requirements.js';
import type { Group } from './symmetry.js';
import { digWhileUnique, isMinimal } from './uniqueness.js';

export interface Attempt {
  wish: Wish;
  solution: Board;
  groups: readonly Group[];
  pace: Pace;
}

/** Above this size, the last questions about uniqueness take too long to ask unless a wish insists. */
const MAX_SEARCHED_SIZE = 12;

/** That of a hidden single. Few minimal puzzles are rated so low. */
const LOW_RATING = 1.5;

/** A puzzle that meets the wish, if this attempt leads to one. */
export function attempt(given: Attempt): Task<Board | undefined> {
  const { minimal, ratings, technique, shape } = given.wish;
  const ceiling = ratings?.max ?? technique?.rating ?? Infinity;
  const searches = minimal || (shape.size <= MAX_SEARCHED_SIZE && ceiling > LOW_RATING);
  return searches ? digToTheEnd(given) : digBySingles(given, ceiling);
}

function* digToTheEnd(given: Attempt): Task<Board | undefined> {
  const { wish, solution, groups, pace } = given;
  const puzzle = yield* digWhileUnique(solution, groups, pace);
  if (wish.minimal && wish.symmetry !== 'none' && !(yield* isMinimal(puzzle, solution, pace)))
    return undefined;
  if (!wish.ratings && !wish.technique) return puzzle;
  const verdict = yield* verdictOn(puzzle, given);
  if (verdict === 'fits') return puzzle;
  // A rare technique turns up far more often on the way to a harder one than as the hardest.
  const canBeEased = verdict === 'too-hard' && wish.technique?.explains && !wish.ratings && !wish.minimal;
  return canBeEased ? yield* ease(puzzle, given) : undefined;
}

function* digBySingles(given: Attempt, ceiling: number): Task<Board | undefined> {
  const { solution, groups, pace } = given;
  const puzzle = yield* dig(solution, groups, bySingles(solution, ceiling, pace));
  const verdict = yield* verdictOn(puzzle, given);
  if (verdict === 'too-easy') return yield* harden(puzzle, given);
  return verdict === 'fits' ? puzzle : undefined;
}

/** Empties one more group at a time, until the puzzle is hard enough. */
function* harden(start: Board, given: Attempt): Task<Board | undefined> {
  const staysUnique = byTrials(given.solution, given.pace);
  let puzzle = start;
  for (const group of given.groups.filter(([cell]) => start.cells[cell])) {
    const harder = without(puzzle, group);
    if (!(yield* staysUnique(harder, group))) continue;
    const verdict = yield* verdictOn(harder, given);
    if (verdict === 'fits') return harder;
    if (verdict === 'too-easy') puzzle = harder;
  }
  return undefined;
}

/** Puts back one group at a time, until the puzzle is easy enough. */
function* ease(start: Board, given: Attempt): Task<Board | undefined> {
  let puzzle = start;
  for (const group of given.groups.filter(([cell]) => !start.cells[cell])) {
    const easier = refilled(puzzle, group, given.solution);
    const verdict = yield* verdictOn(easier, given);
    if (verdict === 'fits') return easier;
    if (verdict === 'too-hard') puzzle = easier;
  }
  return undefined;
}

function* verdictOn(puzzle: Board, { wish, solution, pace }: Attempt): Task<Verdict | undefined> {
  if (!(yield* pace.step())) return undefined;
  return yield* judge({ puzzle, solution: solution.cells }, wish, pace.deadline);
}
