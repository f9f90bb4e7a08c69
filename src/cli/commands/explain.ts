import type { Command } from 'commander';
import type { Board } from '../../board/board.js';
import { type Explanation, explainTask } from '../../logic/explain.js';
import { mistakesText } from '../../logic/player-mistakes.js';
import { StepWords } from '../../logic/sentences/step-words.js';
import { entriesOption, timeoutOption } from '../options/flags.js';
import { boxField } from '../output/boards.js';
import { paint } from '../output/colors.js';
import { type StepFlags, stepPicturesOption, writeSteps } from '../output/steps.js';
import { puzzleCommand } from './puzzle-command.js';

export function explainCommand(): Command {
  return puzzleCommand<StepFlags>({
    name: 'explain',
    summary: 'solve step by step, with human techniques',
    description: 'Prints every step to the solution, always taking the easiest that there is.',
    options: [stepPicturesOption(), entriesOption(), timeoutOption()],
    examples: ['explain puzzle.txt', 'explain puzzle.txt --entries mine.txt --svg pictures'],
    *answer(position, { timeoutMs, svg }, number) {
      const explanation = yield* explainTask(position, { timeoutMs });
      if (svg !== undefined) writeSteps(position, explanation.steps, svg, number);
      return {
        text: () => explanationText(explanation, position.givens),
        json: () => ({ ...explanation, ...boxField(position.givens) }),
        failed: explanation.status !== 'unique' || explanation.mistakes.length > 0,
      };
    },
  });
}

function explanationText({ status, steps, mistakes }: Explanation, board: Board): string {
  const words = new StepWords(board);
  if (mistakes.length > 0) return mistakesText(mistakes, words);
  const lines = steps.map(({ title, text }, index) => `${index + 1}. ${paint('bold', title)}: ${text}`);
  return [...lines, words.hints.say(status === 'unique' ? 'solved' : status)].join('\n');
}
