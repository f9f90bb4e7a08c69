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
import { RATING_COLUMNS, withRating } from '../output/ratings.js';
import {
  adviceFor,
  isSolved,
  type SolveLayoutFlags,
  solveCsv,
  solveJson,
  solveText,
} from '../output/solve-results.js';
import type { Answer } from '../run/answer.js';
import { solveLines } from '../run/solve-plain-lines.js';
import { puzzleCommand } from './puzzle-command.js';

interface Flags extends CommonFlags, EngineFlags, SolveLayoutFlags {
  first?: boolean;
  rate?: boolean;
  stats?: boolean;
  seed?: number;
}

export function solveCommand(): Command {
  let rateTask: typeof import('../../logic/rating.js').rateTask;
  return puzzleCommand<Flags>({
    name: 'solve',
    summary: 'solve puzzles',
    description: 'Solves puzzles, and checks that each has only one solution.',
    options: [
      new Option('--first', 'stop at the first solution'),
      formatOption('svg', 'csv'),
      outputSymbolsOption(),
      new Option('--rate', 'add the rating, the level and the hardest technique'),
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
      'solve --rate --format csv puzzles.csv > solved.csv',
      'solve --json --timeout 2 < puzzles.csv',
    ],
    oneLine: (flags) => flags.format === 'line',
    answerLines: (batch, flags) => (flags.stats || flags.rate ? undefined : solveLines(batch, flags)),
    csvColumns: ({ rate, stats }) => [
      'solution',
      ...(rate ? RATING_COLUMNS : []),
      ...(stats ? ['updates', 'nodes'] : []),
    ],
    async prepare({ rate }) {
      if (rate) ({ rateTask } = await import('../../logic/rating.js'));
    },
    *answer(position, flags) {
      const board = filledBoard(position);
      const result = yield* solveVariantBoardTask(board, flags, webAssemblyEngines);
      let answer: Answer = {
        text: () => solveText(board, result, flags),
        json: () => solveJson(board, result),
        csv: () => solveCsv(result, flags),
        failed: !isSolved(result.status),
        advice: adviceFor(result.status, !!position.marks),
      };
      if (flags.rate && isSolved(result.status)) {
        answer = withRating(answer, yield* rateTask(board, { timeoutMs: flags.timeoutMs }), flags);
      }
      return flags.stats
        ? withEffort(answer, yield* effortTask(webAssemblyLinks, board, flags), flags)
        : answer;
    },
  });
}
