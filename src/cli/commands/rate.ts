import type { Command } from 'commander';
import { filledBoard } from '../../board/board.js';
import { rateTask } from '../../logic/rating.js';
import { type CommonFlags, lineOrCsvOption, threadsOption, timeoutOption } from '../options/flags.js';
import { puzzleFields } from '../output/boards.js';
import { RATING_COLUMNS, ratingFields, ratingText } from '../output/ratings.js';
import { puzzleCommand } from './puzzle-command.js';

export function rateCommand(): Command {
  return puzzleCommand<CommonFlags>({
    name: 'rate',
    summary: 'rate the difficulty of puzzles',
    description:
      'Prints the rating on the Sudoku Explainer scale, the level and the hardest technique. ' +
      'A puzzle without exactly one solution gets its status instead.',
    options: [lineOrCsvOption(), timeoutOption(), threadsOption()],
    examples: ['rate puzzle.txt', 'rate --json puzzles.txt'],
    csvColumns: () => RATING_COLUMNS,
    oneLine: () => true,
    *answer(position, { timeoutMs }) {
      const board = filledBoard(position);
      const result = yield* rateTask(board, { timeoutMs });
      return {
        text: () => ratingText(result),
        json: () => ({ ...puzzleFields(board), ...result }),
        csv: () => ratingFields(result),
        failed: result.status !== 'unique',
      };
    },
  });
}
