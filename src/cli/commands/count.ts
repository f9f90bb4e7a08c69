import { type Command, Option } from 'commander';
import { filledBoard } from '../../board/board.js';
import { DEFAULT_COUNT_LIMIT } from '../../engine/search.js';
import { countByStructure } from '../../solve/count/structure.js';
import { webAssemblyEngines } from '../../solve/engines/webassembly.js';
import { countVariantBoardTask } from '../../variants/solve/calls.js';
import { type EngineFlags, engineOption } from '../options/engine.js';
import {
  type CommonFlags,
  lineOrCsvOption,
  threadsOption,
  timeoutOption,
  wholeNumber,
} from '../options/flags.js';
import { puzzleFields } from '../output/boards.js';
import { puzzleCommand } from './puzzle-command.js';

interface Flags extends CommonFlags, EngineFlags {
  limit: number;
}

export function countCommand(): Command {
  return puzzleCommand<Flags>({
    name: 'count',
    summary: 'count the solutions of puzzles',
    description: 'Counts solutions. A count that stopped early is printed as "at least N".',
    options: [
      new Option('--limit <n>', 'stop at this many; Infinity for no limit')
        .argParser((text) => (/^infinity$/i.test(text) ? Infinity : wholeNumber()(text)))
        .default(DEFAULT_COUNT_LIMIT),
      lineOrCsvOption(),
      engineOption(),
      timeoutOption(),
      threadsOption(),
    ],
    examples: ['count .....1..1.43.31.', 'count --limit 2 --json puzzles.txt'],
    csvColumns: () => ['count'],
    oneLine: () => true,
    *answer(position, flags) {
      const board = filledBoard(position);
      const { count, complete, exact } = yield* countVariantBoardTask(
        board,
        flags,
        webAssemblyEngines,
        countByStructure,
      );
      const failed = !complete && count < flags.limit;
      return {
        text: () => (complete ? exact : `at least ${exact}`),
        json: () => ({ ...puzzleFields(board), count, complete, exact }),
        csv: () => ({ count: exact, status: complete ? 'complete' : failed ? 'gave-up' : 'at-least' }),
        failed,
      };
    },
  });
}
