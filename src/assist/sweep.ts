import { filledBoard, type Position } from '../board/board.js';
import { type SweepResult, sweepBoard } from '../logic/singles/sweeps.js';
import type { WordingOption } from '../logic/wording/wording.js';
import { type ParseOptions, type Puzzle, parsePosition } from '../variants/parse.js';
import { type Warned, withWarnings } from '../variants/solve/calls.js';
import { type MarksOption, usesMarks } from './tree/tree.js';

export interface SweepOptions extends ParseOptions, MarksOption, WordingOption {}

/** Places singles, sweep after sweep, until the grid is solved, stuck or in contradiction. */
export function sweep(puzzle: Puzzle | Position, options?: SweepOptions): SweepResult & Warned {
  const position = parsePosition(puzzle, options);
  const marks = usesMarks(position, options) ? position.marks : undefined;
  return withWarnings(sweepBoard(filledBoard(position), marks, options?.wording), position.givens);
}
