import { type Board, withCells } from '../board/board.js';
import { geometryOf } from '../board/houses.js';
import { Random } from '../core/random.js';
import type { Task } from '../core/task.js';
import { deadlineAfter } from '../core/task.js';
import { TimeSlice } from '../core/time-slice.js';
import { checkedNumber } from '../core/validate.js';
import { attempt } from './attempt.js';
import { fullGrid } from './full-grid.js';
import { checkRequirements, describeRequirements, type GenerateOptions } from './requirements.js';
import { groupsOf } from './symmetry.js';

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

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 48);
}

export function* generateTask(options: GenerateOptions = {}): Task<GenerateResult> {
  const requirements = checkRequirements(options);
  const { seed = randomSeed(), index = 0, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  const random = new Random(seed, checkedNumber('index', index, 0, MAX_INDEX));
  const timeSlice = new TimeSlice(deadlineAfter(timeoutMs));
  for (;;) {
    const solution = withCells(requirements.shape, fullGrid(geometryOf(requirements.shape), random));
    const groups = random.shuffle(groupsOf(solution.size, requirements.symmetry).slice());
    const puzzle = yield* attempt({ requirements, solution, groups, timeSlice });
    // Work that the deadline cut short would depend on the clock, so it is never returned.
    if (!(yield* timeSlice.pauseIfDue())) break;
    if (puzzle) return { status: 'unique', puzzle, solution, seed, index };
  }
  const advice = 'There may be none: ask for less, or allow more time.';
  const message = `Found no ${describeRequirements(requirements)} in ${timeoutMs / 1000} s. ${advice}`;
  return { status: 'gave-up', message, seed, index };
}
