// What `hint` and `explain` share.
import { Option } from 'commander';
import { applyStep } from '../../assist/position/variant-queries.js';
import type { Position } from '../../board/board.js';
import type { Step } from '../../logic/step.js';
import { toSvg } from '../../svg/to-svg.js';
import type { CommonFlags } from '../options/flags.js';
import { writePicture } from './pictures.js';

export interface StepFlags extends CommonFlags {
  svg?: string;
}

export function stepPicturesOption(): Option {
  return new Option('--svg <dir>', 'write a picture of each step into this folder');
}

/** Draws each step on the position before it. `puzzle` counts the puzzles of the run from 1. */
export function writeSteps(start: Position, steps: readonly Step[], folder: string, puzzle: number): void {
  const prefix = puzzle > 1 ? `puzzle-${puzzle}-` : '';
  let position = start;
  steps.forEach((step, index) => {
    writePicture(folder, `${prefix}step-${String(index + 1).padStart(3, '0')}`, toSvg(position, { step }));
    position = applyStep(position, step);
  });
}
