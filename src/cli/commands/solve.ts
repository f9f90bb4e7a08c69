import { type Command, Option } from 'commander';
import { filledBoard } from '../../board/board.js';
import { type SolveResult, solveTask } from '../../solve/calls.js';
import { webAssemblyEngines as engines } from '../../solve/webassembly-engines.js';
import { canonicalLine } from '../../text/format.js';
import { boardText, formatOption, type LayoutFlags, outputSymbolsOption, puzzleFields } from '../boards.js';
import { type EngineFlags, engineOption } from '../engine-option.js';
import { type CommonFlags, threadsOption, timeoutOption } from '../flags.js';
import { puzzleCommand } from '../puzzle-command.js';

interface Flags extends CommonFlags, EngineFlags, LayoutFlags {
  first?: boolean;
}

export function solveCommand(): Command {
  return puzzleCommand<Flags>({
    name: 'solve',
    summary: 'solve puzzles',
    description: 'Solves puzzles, and checks that each has only one solution.',
    options: [
      new Option('--first', 'stop at the first solution'),
      formatOption(),
      outputSymbolsOption(),
      engineOption(),
      timeoutOption(),
      threadsOption(),
    ],
    examples: ['solve puzzle.txt', 'solve --format line puzzles.txt > solutions.txt'],
    oneLine: (flags) => flags.format === 'line',
    *answer(position, flags) {
      const board = filledBoard(position);
      const result: SolveResult = yield* solveTask(engines, board, flags);
      const solution = 'solution' in result ? result.solution : undefined;
      const solved = result.status === 'unique' || result.status === 'solved';
      return {
        text: () => (solved ? boardText(result.solution, flags) : result.status),
        json: () => ({
          ...puzzleFields(board),
          status: result.status,
          solution: solution && canonicalLine(solution),
        }),
        failed: !solved,
      };
    },
  });
}
