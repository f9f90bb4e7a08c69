import { type Command, Option } from 'commander';
import { DEGREES, type Degree, hintTask } from '../../logic/hint.js';
import { entriesOption, timeoutOption } from '../options/flags.js';
import { boxField } from '../output/boards.js';
import { type StepFlags, stepPicturesOption, writeSteps } from '../output/steps.js';
import { puzzleCommand } from './puzzle-command.js';

interface Flags extends StepFlags {
  degree: Degree;
}

export function hintCommand(): Command {
  return puzzleCommand<Flags>({
    name: 'hint',
    summary: 'give the easiest next step',
    description:
      'Gives the easiest next step from your position. If an entry is wrong, points that out instead.',
    options: [
      new Option('--degree <degree>', 'where to look, also which technique, or the whole step')
        .choices(DEGREES)
        .default('step'),
      stepPicturesOption(),
      entriesOption(),
      timeoutOption(),
    ],
    examples: ['hint puzzle.txt --degree where', 'hint puzzle.txt --entries mine.txt'],
    oneLine: () => true,
    *answer(position, { degree, timeoutMs, svg }, number) {
      const { step, ...hint } = yield* hintTask(position, { degree, timeoutMs });
      const steps = step ? [step] : [];
      if (svg !== undefined) writeSteps(position, steps, svg, number);
      return {
        text: () => hint.text,
        json: () => ({ ...hint, ...boxField(position.givens), steps }),
        failed: hint.status !== 'unique',
      };
    },
  });
}
