// The setter's tools of `dancing-grid/assist`.
import type { Board, Position } from '../../board/board.js';
import { warnOfUnknownOptions } from '../../core/options.js';
import { runToEnd } from '../../core/task.js';
import { PARSE_OPTIONS } from '../../text/option-names.js';
import type { ParseOptions, Puzzle } from '../../variants/parse.js';
import { minlexOf, type ShuffleOptions, shuffled } from './equivalents.js';
import {
  type MinimizeOptions,
  type MinimizeResult,
  minimizeTask,
  type RedundantOptions,
  type RedundantResult,
  redundantTask,
} from './minimize.js';
import { MINIMIZE_OPTIONS, REDUNDANT_OPTIONS, SHUFFLE_OPTIONS } from './option-names.js';
import {
  type TrueCandidatesOptions,
  type TrueCandidatesResult,
  trueCandidatesTask,
} from './true-candidates.js';

export type {
  MinimizeOptions,
  MinimizeResult,
  RedundantOptions,
  RedundantResult,
  ShuffleOptions,
  TrueCandidatesOptions,
  TrueCandidatesResult,
};

/** For each cell, the values that it has in some solution. A player's entries and pencil marks play no part. */
export function trueCandidates(
  puzzle: Puzzle | Position,
  options?: TrueCandidatesOptions,
): TrueCandidatesResult {
  warnOfUnknownOptions('trueCandidates', options, REDUNDANT_OPTIONS);
  return runToEnd(trueCandidatesTask(puzzle, options));
}

/** Removes givens until the puzzle would have a second solution without any of the rest. */
export function minimize(puzzle: Puzzle | Position, options?: MinimizeOptions): MinimizeResult {
  warnOfUnknownOptions('minimize', options, MINIMIZE_OPTIONS);
  return runToEnd(minimizeTask(puzzle, options));
}

/** The givens and rules that could each go, and leave the same one solution. */
export function redundant(puzzle: Puzzle | Position, options?: RedundantOptions): RedundantResult {
  warnOfUnknownOptions('redundant', options, REDUNDANT_OPTIONS);
  return runToEnd(redundantTask(puzzle, options));
}

/** The minlex form of a classic 9×9. Two puzzles are equivalent exactly when their forms are equal. */
export function canonical(puzzle: Puzzle | Position, options?: ParseOptions): Board {
  warnOfUnknownOptions('canonical', options, PARSE_OPTIONS);
  return minlexOf(puzzle, options);
}

/** An equivalent classic puzzle, with its lines reordered and its values renamed. */
export function shuffle(puzzle: Puzzle | Position, options?: ShuffleOptions): Board {
  warnOfUnknownOptions('shuffle', options, SHUFFLE_OPTIONS);
  return shuffled(puzzle, options);
}
