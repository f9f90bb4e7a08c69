import type { Command } from 'commander';
import { formatTreeTask } from '../../assist/proof/format-tree.js';
import { type ProveResult, proveTask } from '../../assist/proof/prove.js';
import { saveTree } from '../../assist/tree/saved-tree.js';
import { positionAt } from '../../assist/tree/scenes.js';
import { MAX_NODES } from '../../assist/tree/tree.js';
import type { Symbols } from '../../board/board.js';
import { counted } from '../../core/english.js';
import { runToEnd } from '../../core/task.js';
import { canonicalLine } from '../../text/format.js';
import { type CommonFlags, entriesOption, timeoutOption } from '../options/flags.js';
import { boxField, outputSymbolsOption } from '../output/boards.js';
import { inSymbols, sceneText } from '../output/scenes.js';
import { puzzleCommand } from './puzzle-command.js';

interface Flags extends CommonFlags {
  outputSymbols?: Symbols;
}

const ADVICE = 'Run "dancing-grid check" to find the wrong digit.';

export function proveCommand(): Command {
  return puzzleCommand<Flags>({
    name: 'prove',
    summary: 'solve by assumptions that you can follow',
    description: 'Solves a puzzle by singles and a short tree of assumptions, and prints the reasoning.',
    options: [entriesOption(), timeoutOption(), outputSymbolsOption()],
    examples: ['prove puzzle.txt', 'prove puzzle.txt --entries mine.txt'],
    *answer(position, flags) {
      const result = yield* proveTask(inSymbols(position, flags.outputSymbols), {
        timeoutMs: flags.timeoutMs,
      });
      return {
        text: () => proofText(result),
        json: () => ({
          status: result.status,
          solution: 'solution' in result ? canonicalLine(result.solution) : undefined,
          ...boxField(position.givens),
          tree: JSON.parse(saveTree(result.tree)),
        }),
        failed: result.status !== 'unique',
      };
    },
  });
}

function proofText({ status, tree }: ProveResult): string {
  if (status === 'gave-up') return `Gave up: time ran out, or the proof needs more than ${MAX_NODES} steps.`;
  if (status === 'multiple') return `There is more than one solution, so none can be proved. ${ADVICE}`;
  const outline = runToEnd(formatTreeTask(tree));
  if (status === 'none') return `${outline}\n\nThere is no solution. ${ADVICE}`;
  const assumed = tree.nodes.filter(({ assumption, fact }) => assumption && !fact).length;
  const effort = assumed ? `with ${counted(assumed, 'assumption')} refuted` : 'by singles alone';
  return `${outline}\n\n${sceneText(positionAt(tree))}\nThis is the only solution, proved ${effort}.`;
}
