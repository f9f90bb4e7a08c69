import type { Command } from 'commander';
import { filledBoard } from '../../board/board.js';
import type { CommonFlags } from '../options/flags.js';
import {
  boardText,
  formatOption,
  type LayoutFlags,
  outputSymbolsOption,
  puzzleFields,
} from '../output/boards.js';
import { puzzleCommand } from './puzzle-command.js';

export function convertCommand(): Command {
  return puzzleCommand<CommonFlags & LayoutFlags>({
    name: 'convert',
    summary: 'write puzzles out in another layout',
    description: 'Reads puzzles in any format and writes them out again, unsolved.',
    options: [formatOption(), outputSymbolsOption()],
    examples: ['convert --format line puzzles.csv', 'convert --format grid --output-symbols decimal hex.sdk'],
    oneLine: (flags) => flags.format === 'line',
    answer(position, flags) {
      const board = filledBoard(position);
      return { text: () => boardText(board, flags), json: () => puzzleFields(board) };
    },
  });
}
