import type { Command } from 'commander';
import { minimizeTask, type RedundantResult, redundantTask } from '../../../assist/setting/minimize.js';
import type { Board } from '../../../board/board.js';
import { placementText } from '../../../board/symbols.js';
import { wrapped } from '../../../core/english.js';
import { ruleName } from '../../../variants/describe.js';
import { VARIANT_LAYOUTS } from '../../../variants/format.js';
import { type CommonFlags, threadsOption, timeoutOption } from '../../options/flags.js';
import { seedOption } from '../../options/seed.js';
import {
  boardText,
  formatOption,
  isOneLine,
  type LayoutFlags,
  outputSymbolsOption,
  puzzleFields,
} from '../../output/boards.js';
import { puzzleCommand } from '../puzzle-command.js';

const OUT_OF_TIME = 'Time ran out, so more may be able to go.';

export function minimizeCommand(): Command {
  return puzzleCommand<CommonFlags & LayoutFlags & { seed?: number }>({
    name: 'minimize',
    summary: 'remove the givens that a puzzle can spare',
    description:
      'Prints the puzzle with no given to spare. A puzzle without exactly one solution gets its status instead.',
    options: [
      seedOption('try the givens in a random order (default: reading order)'),
      formatOption(...VARIANT_LAYOUTS),
      outputSymbolsOption(),
      timeoutOption(),
      threadsOption(),
    ],
    examples: ['minimize puzzles.txt', 'minimize --seed 1 killer.json'],
    oneLine: isOneLine,
    *answer(position, flags) {
      const result = yield* minimizeTask(position, { seed: flags.seed, timeoutMs: flags.timeoutMs });
      const isUnique = result.status === 'unique';
      const text = isUnique && !flags.json ? boardText(result.puzzle, flags) : result.status;
      return {
        text: () => text,
        json: () => ({ ...result, ...puzzleFields(result.puzzle) }),
        failed: !isUnique || !result.complete,
        note: isUnique && !result.complete ? OUT_OF_TIME : undefined,
      };
    },
  });
}

export function redundantCommand(): Command {
  return puzzleCommand<CommonFlags>({
    name: 'redundant',
    summary: 'list the givens and rules that could each go',
    description:
      'Any one of them can go and leave the same one solution. Two of them may not both be able to go.',
    options: [timeoutOption(), threadsOption()],
    examples: ['redundant killer.json'],
    *answer(position, { timeoutMs }) {
      const result = yield* redundantTask(position, { timeoutMs });
      return {
        text: () => (result.status === 'unique' ? redundantText(result, position.givens) : result.status),
        json: () => ({ ...puzzleFields(position.givens), ...result }),
        failed: result.status !== 'unique' || !result.complete,
      };
    },
  });
}

function redundantText({ givens, rules, complete }: RedundantResult, board: Board): string {
  const digits = givens.map((cell) => placementText({ cell, value: board.cells[cell] }, board));
  const lines = [
    ...(digits.length > 0 ? wrapped(`Any one of these givens can go: ${digits.join(' ')}`, 100) : []),
    ...(board.rules ?? []).flatMap((rule, index) =>
      rules.includes(index) ? `Rule ${index} can go: ${ruleName(rule, board)}` : [],
    ),
    ...(complete ? [] : [OUT_OF_TIME]),
  ];
  return lines.join('\n') || 'Nothing can go.';
}
