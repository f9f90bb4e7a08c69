import { warnOfUnknownOptions } from '../core/options.js';
import { runToEnd } from '../core/task.js';
import { type GenerateResult, generateTask } from '../generate/generate.js';
import { GENERATE_OPTIONS } from '../generate/option-names.js';
import type { GenerateOptions } from '../generate/options.js';

export type { Symmetry } from '../generate/symmetry.js';
export type { Variant } from '../generate/variants/names.js';
export type { Level } from '../logic/rating.js';
export type { TechniqueName } from '../logic/techniques/names.js';
export type { GenerateOptions, GenerateResult };

/** A puzzle with exactly one solution. The same options and seed give the same puzzle on every machine. */
export function generate(options?: GenerateOptions): GenerateResult {
  warnOfUnknownOptions('generate', options, GENERATE_OPTIONS);
  return runToEnd(generateTask(options));
}
