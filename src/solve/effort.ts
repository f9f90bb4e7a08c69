import { Random } from '../core/random.js';
import { deadlineAfter, hasPassed, type Task } from '../core/task.js';
import { Tally, type Totals } from '../cover/knuth/statistics.js';
import { shuffled } from '../cover/problem/shuffle.js';
import { sudokuMatrix } from '../cover/problem/sudoku-matrix.js';
import type { LinksKernel } from '../engine/cover/links.js';
import { TracedLinks } from '../engine/cover/traced-links.js';
import { checkLimit, DEFAULT_COUNT_LIMIT, type Limits } from '../engine/search.js';
import { type ParseOptions, type Puzzle, parse } from '../text/parse.js';

export interface EffortOptions extends ParseOptions, Limits {
  /** Shuffles the items and options, to show how much the figures depend on Knuth's order. */
  seed?: number;
}

export interface Effort extends Totals {
  /** False if a limit stopped the search, so that the figures are lower bounds. */
  complete: boolean;
}

/** A full search of a large or sparse grid could run for years. */
const DEFAULT_TIMEOUT_MS = 10_000;
const STEPS_PER_PAUSE = 2000;

/** What `sudoku < puzzle | dance 1` reports, for a grid of any size. */
export function* effortTask(kernel: LinksKernel, puzzle: Puzzle, options: EffortOptions = {}): Task<Effort> {
  const deadline = deadlineAfter(options.timeoutMs ?? DEFAULT_TIMEOUT_MS);
  const limit = checkLimit(options.limit ?? DEFAULT_COUNT_LIMIT);
  const matrix = sudokuMatrix(parse(puzzle, options));
  const { seed } = options;
  const links = new TracedLinks(kernel, seed === undefined ? matrix : shuffled(matrix, new Random(seed)));
  try {
    const tally = new Tally(links);
    let complete = false;
    for (let steps = 1; !complete && links.found < limit; steps++) {
      if (steps % STEPS_PER_PAUSE === 0) {
        if (hasPassed(deadline)) break;
        yield { found: links.found };
      }
      complete = tally.step() === 'end';
    }
    return { ...tally.summary(), profile: [...tally.profile()], complete };
  } finally {
    links.release();
  }
}
