import type { Board, Position } from '../../board/board.js';
import type { Puzzle } from '../../variants/parse.js';
import { minlexOf, type ShuffleOptions, shuffled } from './equivalents.js';
import { minimizeTask, redundantTask } from './minimize.js';
import { trueCandidatesTask } from './true-candidates.js';

export const settingCalls = {
  trueCandidates: trueCandidatesTask,
  minimize: minimizeTask,
  redundant: redundantTask,
  canonical: minlexOf,
  shuffle: (puzzle: Puzzle | Position, options?: ShuffleOptions): Board => shuffled(puzzle, options),
};
