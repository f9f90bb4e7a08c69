import { filledBoard, type Position } from '../board/board.js';
import { type SweepResult, sweepBoard } from '../logic/singles/sweeps.js';
import type { WordingOption } from '../logic/wording/wording.js';
import { type ParseOptions, type Puzzle, parsePosition } from '../variants/parse.js';
import { type Warned, withWarnings } from '../variants/solve/calls.js';

export interface SweepOptions extends ParseOptions, WordingOption {}

/** Places singles, sweep after sweep, until the grid is solved, stuck or in contradiction. */
export function sweep(puzzle: Puzzle | Position, options?: SweepOptions): SweepResult & Warned {
  const board = filledBoard(parsePosition(puzzle, options));
  return withWarnings(sweepBoard(board, options?.wording), board);
}
