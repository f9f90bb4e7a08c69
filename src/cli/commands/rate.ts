import type { Command } from 'commander';
import { filledBoard } from '../../board/board.js';
import { type RateResult, rateTask } from '../../logic/rating.js';
import { type CommonFlags, threadsOption, timeoutOption } from '../options/flags.js';
import { puzzleFields } from '../output/boards.js';
import { puzzleCommand } from './puzzle-command.js';

export function rateCommand(): Command {
  return puzzleCommand<CommonFlags>({
    name: 'rate',
    summary: 'rate the difficulty of puzzles',
    description:
      'Prints the rating on the Sudoku Explainer scale, the level and the hardest technique. ' +
      'A puzzle without exactly one solution gets its status instead.',
    options: [timeoutOption(), threadsOption()],
    examples: ['rate puzzle.txt', 'rate --json puzzles.txt'],
    oneLine: () => true,
    *answer(position, { timeoutMs }) {
      const board = filledBoard(position);
      const result = yield* rateTask(board, { timeoutMs });
      return {
        text: () => ratingText(result),
        json: () => ({ ...puzzleFields(board), ...result }),
        failed: result.status !== 'unique',
      };
    },
  });
}

function ratingText(result: RateResult): string {
  if (result.status !== 'unique') return result.status;
  const note = result.calibrated === false && '(a variant: the number is not on the Sudoku Explainer scale)';
  return [result.rating.toFixed(1), result.level, result.technique, note].filter(Boolean).join(' ');
}
