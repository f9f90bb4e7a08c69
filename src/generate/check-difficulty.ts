import type { Deadline, Task } from '../core/task.js';
import { needOf, rateUpTo } from '../logic/rating.js';
import type { ProperPuzzle } from '../logic/require-unique.js';
import type { TechniqueUse } from '../logic/techniques/registry.js';
import type { Requirements } from './requirements.js';

/** `too-easy` says that emptying more cells may still meet the requirements, and `too-hard` that it is unlikely to. */
export type DifficultyFit = 'too-easy' | 'fits' | 'too-hard';

/** Less than any two ratings differ by. */
const EPSILON = 1e-9;

/** How a puzzle's difficulty compares with the requirements. It means nothing if the deadline has passed. */
export function* checkDifficulty(
  proper: ProperPuzzle,
  { ratings, technique }: Requirements,
  deadline: Deadline,
): Task<DifficultyFit> {
  if (!ratings) return technique ? yield* checkHardest(proper, technique, deadline) : 'fits';
  const fit = yield* checkRating(proper, ratings.min, ratings.max, deadline);
  if (fit !== 'fits' || !technique) return fit;
  if (!technique.explains) return yield* checkHardest(proper, technique, deadline);
  return (yield* needOf(proper, technique.name, deadline)) === 'unused' ? 'too-easy' : 'fits';
}

function* checkRating(
  proper: ProperPuzzle,
  min: number,
  max: number,
  deadline: Deadline,
): Task<DifficultyFit> {
  if (max === Infinity) {
    // The exact rating of a hard puzzle is slow to find, and it is enough to know that the easier techniques get stuck.
    const easier = yield* rateUpTo(proper, min - EPSILON, deadline);
    return easier ? 'too-easy' : 'fits';
  }
  const rated = yield* rateUpTo(proper, max, deadline);
  if (!rated) return 'too-hard';
  return rated.rating < min ? 'too-easy' : 'fits';
}

/** `explain` and `rate` know different techniques. Each that knows this one must find it the hardest. */
function* checkHardest(
  proper: ProperPuzzle,
  technique: TechniqueUse,
  deadline: Deadline,
): Task<DifficultyFit> {
  const { name, explains, rating } = technique;
  if (explains) {
    const need = yield* needOf(proper, name, deadline);
    if (need !== 'hardest') return need === 'unused' ? 'too-easy' : 'too-hard';
    if (rating === undefined) return 'fits';
  }
  const rated = yield* rateUpTo(proper, (rating ?? 0) + 2, deadline);
  if (rated?.technique === name) return 'fits';
  return rated && rated.rating <= (rating ?? 0) ? 'too-easy' : 'too-hard';
}
