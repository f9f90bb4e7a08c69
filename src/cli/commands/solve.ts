import { type Command, Option } from 'commander';
import { filledBoard } from '../../board/board.js';
import { webAssemblyLinks } from '../../engine/cover/links-webassembly.js';
import { effortTask } from '../../solve/effort.js';
import { webAssemblyEngines } from '../../solve/engines/webassembly.js';
import { solveVariantBoardTask } from '../../variants/solve/calls.js';
import { type EngineFlags, engineOption } from '../options/engine.js';
import { type CommonFlags, threadsOption, timeoutOption, wholeNumber } from '../options/flags.js';
import { formatOption, outputSymbolsOption } from '../output/boards.js';
import { withEffort } from '../output/effort.js';
import { adviceFor, isSolved, type SolveLayoutFlags, solveJson, solveText } from '../output/solve-results.js';
import type { Answer } from '../run/answer.js';
import { solveLines } from '../run/solve-plain-lines.js';
import { puzzleCommand } from './puzzle-command.js';

interface Flags extends CommonFlags, EngineFlags, SolveLayoutFlags {
  first?: boolean;
  stats?: boolean;
  seed?: number;
}

export function solveCommand(): Command {
  return puzzleCommand<Flags>({
    name: 'solve',
    summary: 'solve puzzles',
    description: 'Solves puzzles, and checks that each has only one solution.',
    options: [
      new Option('--first', 'stop at the first solution'),
      formatOption('svg'),
      outputSymbolsOption(),
      new Option('--stats', "add Knuth's updates, nodes and profile").implies({ format: 'grid' }),
      new Option('--seed <n>', 'shuffle the order of the search that --stats measures')
        .argParser(wholeNumber())
        .implies({ stats: true, format: 'grid' }),
      engineOption(),
      timeoutOption(),
      threadsOption(),
    ],
    examples: [
      'solve puzzle.txt',
      'solve --first .....1..1.43.31.',
      'solve --format line puzzles.txt > solutions.txt',
      'solve --json --timeout 2 < puzzles.csv',
    ],
    oneLine: (flags) => flags.format === 'line',
    answerLines: (lines, flags) => (flags.stats ? undefined : solveLines(lines, flags)),
    *answer(position, flags) {
      const board = filledBoard(position);
      const result = yield* solveVariantBoardTask(board, flags, webAssemblyEngines);
      const answer: Answer = {
        text: () => solveText(board, result, flags),
        json: () => solveJson(board, result),
        failed: !isSolved(result.status),
        advice: adviceFor(result.status),
      };
      return flags.stats
        ? withEffort(answer, yield* effortTask(webAssemblyLinks, board, flags), flags)
        : answer;
    },
  });
}
