import { type Command, Option } from 'commander';
import { filledBoard } from '../../board/board.js';
import { webAssemblyLinks } from '../../engine/links-webassembly.js';
import { solveTask } from '../../solve/calls.js';
import { type Effort, effortTask } from '../../solve/effort.js';
import { webAssemblyEngines as engines } from '../../solve/webassembly-engines.js';
import { formatOption, outputSymbolsOption } from '../boards.js';
import { type EngineFlags, engineOption } from '../engine-option.js';
import { type CommonFlags, threadsOption, timeoutOption, wholeNumber } from '../flags.js';
import { type Answer, puzzleCommand } from '../puzzle-command.js';
import { CHECK_ADVICE, isSolved, type SolveLayoutFlags, solveJson, solveText } from '../solve-answers.js';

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
      new Option('--stats', "add Knuth's count of Dancing Links updates").implies({ format: 'grid' }),
      new Option('--seed <n>', 'shuffle the order of the search that --stats measures').argParser(
        wholeNumber(),
      ),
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
    *answer(position, flags) {
      const board = filledBoard(position);
      const result = yield* solveTask(engines, board, flags);
      const answer: Answer = {
        text: () => solveText(board, result, flags),
        json: () => solveJson(board, result),
        failed: !isSolved(result),
        advice: result.status === 'none' || result.status === 'multiple' ? CHECK_ADVICE : undefined,
      };
      return flags.stats
        ? withEffort(answer, yield* effortTask(webAssemblyLinks, board, flags), flags)
        : answer;
    },
  });
}

/** Where the layout has no room for the profile, the totals go in a comment. */
function withEffort(answer: Answer, effort: Effort, { format }: Flags): Answer {
  const totals = `${effort.complete ? '' : 'at least '}${effort.updates} updates, ${effort.nodes} nodes`;
  const stopped = effort.complete ? [] : ['The search was stopped early, so these figures are lower bounds.'];
  return {
    ...answer,
    json: () => ({ ...answer.json(), effort }),
    text() {
      if (format === 'line') return `${answer.text()} # ${totals}`;
      if (format === 'svg') return `${answer.text()}\n<!-- ${totals} -->`;
      return [answer.text(), '', totals, ...stopped].join('\n');
    },
  };
}
