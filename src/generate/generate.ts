import { type Board, isVariant, withCells } from '../board/board.js';
import { Random, randomSeed } from '../core/random.js';
import type { Task } from '../core/task.js';
import { deadlineAfter } from '../core/task.js';
import { TimeSlice } from '../core/time-slice.js';
import { checkedNumber } from '../core/validate.js';
import { attempt, MAX_SEARCHED_SIZE } from './attempt.js';
import { fillPattern } from './fill-pattern.js';
import type { GenerateOptions } from './options.js';
import { countGivens } from './remove-givens.js';
import { checkRequirements, describeRequirements, type Requirements } from './requirements.js';
import { cutsCages, randomSolution } from './solution.js';
import { groupsOf } from './symmetry.js';
import { attemptVariant } from './variants/attempt.js';
import { VARIANTS, type Variant } from './variants/names.js';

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

/** Some requirements can never be met, and only a time limit ends the attempts. */
export const DEFAULT_TIMEOUT_MS = 30_000;

/** Each index has its own stream of the seed's random numbers. */
export const MAX_INDEX = 2 ** 32 - 1;

export function* generateTask(options: GenerateOptions = {}): Task<GenerateResult> {
  const requirements = checkRequirements(options);
  const { seed = randomSeed(), index = 0, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  const random = new Random(seed, checkedNumber('index', index, 0, MAX_INDEX));
  // Otherwise a day's seed would give the killer, the thermo and the classic puzzle one and the same solution.
  for (let skip = VARIANTS.indexOf(requirements.variant as Variant); skip >= 0; skip--) random.below(1);
  const timeSlice = new TimeSlice(deadlineAfter(timeoutMs));
  for (;;) {
    const made = yield* tryOnce(requirements, random, timeSlice);
    // Work that the deadline cut short would depend on the clock, so it is never returned.
    if (!(yield* timeSlice.pauseIfDue())) break;
    if (made) return { status: 'unique', ...made, seed, index };
  }
  const advice = 'There may be none: ask for less, or allow more time.';
  const message = `Found no ${describeRequirements(requirements)} in ${timeoutMs / 1000} s. ${advice}`;
  return { status: 'gave-up', message, seed, index };
}

function* tryOnce(
  requirements: Requirements,
  random: Random,
  timeSlice: TimeSlice,
): Task<Pick<Generated, 'puzzle' | 'solution'> | undefined> {
  const { pattern, symmetry, givens } = requirements;
  const solution = yield* randomSolution(requirements, random, timeSlice);
  if (!solution) return undefined;
  if (cutsCages(requirements))
    return {
      puzzle: withCells(
        solution,
        solution.cells.map(() => 0),
      ),
      solution,
    };
  const groups = random.shuffle(groupsOf(solution.size, symmetry).slice());
  const given = { requirements, solution, groups, timeSlice };
  if (pattern) return yield* fillPattern(pattern, given, random);
  const puzzle = yield* digsBySearch(solution, requirements) ? attemptVariant(given) : attempt(given);
  return puzzle && countGivens(puzzle) >= givens.min && countGivens(puzzle) <= givens.max
    ? { puzzle, solution }
    : undefined;
}

/** A large variant is dug as a large classic puzzle is, by singles, unless its clues leave few givens to be needed. */
function digsBySearch(solution: Board, { variant, minimal, givens }: Requirements): boolean {
  const hasManyClues = variant === 'killer' || variant === 'kropki' || givens.max === 0;
  return isVariant(solution) && (solution.size <= MAX_SEARCHED_SIZE || minimal || hasManyClues);
}
