import type { Command } from 'commander';
import { trueCandidatesTask } from '../../../assist/setting/true-candidates.js';
import type { Board } from '../../../board/board.js';
import { symbolOf } from '../../../board/symbols.js';
import { type CommonFlags, threadsOption, timeoutOption } from '../../options/flags.js';
import { puzzleFields } from '../../output/boards.js';
import { puzzleCommand } from '../puzzle-command.js';

export function trueCandidatesCommand(): Command {
  return puzzleCommand<CommonFlags>({
    name: 'true-candidates',
    summary: 'list the values that each cell has in some solution',
    description: 'Prints a grid with the values of each cell, or "none" if the puzzle has no solution.',
    options: [timeoutOption(), threadsOption()],
    examples: ['true-candidates killer.json'],
    *answer(position, { timeoutMs }) {
      const result = yield* trueCandidatesTask(position, { timeoutMs });
      const { candidates, complete } = result;
      const hasSolution = candidates[0].length > 0;
      return {
        text: () => (hasSolution ? gridText(candidates, position.givens) : complete ? 'none' : 'gave-up'),
        json: () => ({ ...puzzleFields(position.givens), ...result }),
        failed: !hasSolution || !complete,
        note: hasSolution && !complete ? 'Time ran out, so there may be more candidates.' : undefined,
      };
    },
  });
}

function gridText(candidates: readonly number[][], board: Board): string {
  const separator = board.symbols === 'decimal' ? ',' : '';
  const texts = candidates.map((values) => values.map((value) => symbolOf(value, board)).join(separator));
  const width = Math.max(...texts.map((text) => text.length));
  return Array.from({ length: board.size }, (_, row) =>
    texts
      .slice(row * board.size, (row + 1) * board.size)
      .map((text) => text.padEnd(width))
      .join(' ')
      .trimEnd(),
  ).join('\n');
}
