import type { Deadline, Task } from '../core/task.js';
import { needOf, rateUpTo } from '../logic/rating.js';
import type { ProperPuzzle } from '../logic/require-unique.js';
import type { Technique } from '../logic/techniques/registry.js';
import type { Wish } from './requirements.js';

/** `too-easy` says that emptying more cells may yet meet the wish, and `too-hard` that it hardly will. */
export type Verdict = 'too-easy' | 'fits' | 'too-hard';

/** Less than any two ratings differ by. */
const SLIVER = 1e-9;

/** How a puzzle's difficulty compares with the wish. It means nothing if the deadline has passed. */
export function* judge(
  proper: ProperPuzzle,
  { ratings, technique }: Wish,
  deadline: Deadline,
): Task<Verdict> {
  if (!ratings) return technique ? yield* judgeHardest(proper, technique, deadline) : 'fits';
  const verdict = yield* judgeRating(proper, ratings.min, ratings.max, deadline);
  if (verdict !== 'fits' || !technique) return verdict;
  if (!technique.explains) return yield* judgeHardest(proper, technique, deadline);
  return (yield* needOf(proper, technique.name, deadline)) === 'unused' ? 'too-easy' : 'fits';
}

function* judgeRating(proper: ProperPuzzle, min: number, max: number, deadline: Deadline): Task<Verdict> {
  if (max === Infinity) {
    // The exact rating of a hard puzzle is dear, and it is enough to know that the easier techniques get stuck.
    const easier = yield* rateUpTo(proper, min - SLIVER, deadline);
    return easier ? 'too-easy' : 'fits';
  }
  const rated = yield* rateUpTo(proper, max, deadline);
  if (!rated) return 'too-hard';
  return rated.rating < min ? 'too-easy' : 'fits';
}

/** `explain` and `rate` know different techniques. Each that knows this one must find it the hardest. */
function* judgeHardest(proper: ProperPuzzle, technique: Technique, deadline: Deadline): Task<Verdict> {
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
