import { runToEnd } from '../engine/task.js';
import { type GenerateResult, generateTask } from '../generate/generate.js';
import type { GenerateOptions } from '../generate/wish.js';

export type { Symmetry } from '../generate/symmetry.js';
export type { Level } from '../logic/rating.js';
export type { TechniqueName } from '../logic/technique-name.js';
export type { GenerateOptions, GenerateResult };

/** A puzzle with exactly one solution. The same options and seed give the same puzzle on every machine. */
export function generate(options?: GenerateOptions): GenerateResult {
  return runToEnd(generateTask(options));
}
