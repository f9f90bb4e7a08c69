import { filledBoard, type Position } from '../board/board.js';
import { type SweepResult, sweepBoard } from '../logic/singles/sweeps.js';
import { type ParseOptions, type Puzzle, parsePosition } from '../text/parse.js';

/** Places singles, sweep after sweep, until the grid is solved, stuck or in contradiction. */
export function sweep(puzzle: Puzzle | Position, options?: ParseOptions): SweepResult {
  return sweepBoard(filledBoard(parsePosition(puzzle, options)));
}
