// One attempt at a variant. Its rules are already fixed, so only the givens decide how hard it is.
import type { Board } from '../../board/board.js';
import type { Task } from '../../core/task.js';
import { type Attempt, difficultyOf } from '../attempt.js';
import { countGivens, refilled, withEnoughGivens } from '../remove-givens.js';
import { digWhileUnique, isMinimal } from '../uniqueness.js';

export function* attemptVariant(given: Attempt): Task<Board | undefined> {
  const { requirements, solution, groups, timeSlice } = given;
  const { minimal, symmetry, givens } = requirements;
  const dug = yield* digWhileUnique(solution, givens.max === 0 ? [groups.flat()] : groups, timeSlice);
  if (countGivens(dug) > givens.max) return undefined;
  if (minimal && symmetry !== 'none' && !(yield* isMinimal(dug, solution, timeSlice))) return undefined;
  const puzzle = minimal ? dug : withEnoughGivens(dug, given);
  const fit = yield* difficultyOf(puzzle, given);
  if (fit === 'fits') return puzzle;
  return fit === 'too-hard' && !minimal && countGivens(puzzle) < givens.max
    ? yield* ease(puzzle, given)
    : undefined;
}

/** Puts back as few groups as make the puzzle easy enough, found by bisection. */
function* ease(start: Board, given: Attempt): Task<Board | undefined> {
  const empty = given.groups.filter(([cell]) => !start.cells[cell]);
  let best: Board | undefined;
  for (let [tooFew, enough] = [0, empty.length]; enough - tooFew > 1; ) {
    const middle = (tooFew + enough) >> 1;
    const easier = refilled(start, empty.slice(0, middle).flat(), given.solution);
    const fit = yield* difficultyOf(easier, given);
    if (fit === 'fits') best = easier;
    if (fit === 'too-hard') tooFew = middle;
    else enough = middle;
  }
  return best;
}
