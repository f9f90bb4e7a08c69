import type { Command } from 'commander';
import { minlexOf, shuffled } from '../../../assist/setting/equivalents.js';
import type { Board } from '../../../board/board.js';
import { type CommonFlags, threadsOption } from '../../options/flags.js';
import { seedOption } from '../../options/seed.js';
import {
  boardText,
  formatOption,
  isOneLine,
  type LayoutFlags,
  outputSymbolsOption,
  puzzleFields,
} from '../../output/boards.js';
import type { Answer } from '../../run/answer.js';
import { puzzleCommand } from '../puzzle-command.js';

interface Flags extends CommonFlags, LayoutFlags {
  seed?: number;
}

export function canonicalCommand(): Command {
  return puzzleCommand<Flags>({
    name: 'canonical',
    summary: 'write each classic 9×9 in its minlex form',
    description: 'Equivalent puzzles have the same minlex form, so sorting the forms shows the duplicates.',
    options: [formatOption(), outputSymbolsOption(), threadsOption()],
    examples: ['canonical puzzles.txt | sort -u'],
    oneLine: isOneLine,
    answer: (position, flags) => answerWith(minlexOf(position), flags),
  });
}

export function shuffleCommand(): Command {
  return puzzleCommand<Flags>({
    name: 'shuffle',
    summary: 'write an equivalent of each classic puzzle',
    description: 'Reorders the rows and columns and renames the values. The puzzle is as hard as it was.',
    options: [seedOption(), formatOption(), outputSymbolsOption()],
    examples: ['shuffle --seed 1 puzzles.txt'],
    oneLine: isOneLine,
    answer: (position, flags, number) =>
      answerWith(shuffled(position, { seed: flags.seed }, number - 1), flags),
  });
}

function answerWith(board: Board, flags: LayoutFlags): Answer {
  return { text: () => boardText(board, flags), json: () => puzzleFields(board) };
}
