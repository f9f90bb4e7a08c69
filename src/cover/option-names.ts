import { type OptionNames, TIME_LIMIT } from '../core/options.js';
import type { CountOptions, SampleOptions, SolveOptions } from './calls.js';
import type { CheapestOptions } from './optimizing/cheapest.js';
import type { MatrixOptions } from './problem/builders.js';
import type { EstimateOptions } from './search/estimate.js';

export const SOLVE_OPTIONS: OptionNames<SolveOptions> = { ...TIME_LIMIT, engine: 'algorithm', part: '' };
export const COUNT_OPTIONS: OptionNames<CountOptions> = { ...SOLVE_OPTIONS, limit: 'max maxSolutions' };
export const SAMPLE_OPTIONS: OptionNames<SampleOptions> = { ...TIME_LIMIT, seed: '' };
export const CHEAPEST_OPTIONS: OptionNames<CheapestOptions> = TIME_LIMIT;
export const ESTIMATE_OPTIONS: OptionNames<EstimateOptions> = { ...TIME_LIMIT, probes: 'samples', seed: '' };
export const MATRIX_OPTIONS: OptionNames<MatrixOptions<unknown>> = {
  data: '',
  cost: 'weights',
  secondary: 'optional',
};
