import { type OptionNames, TIME_LIMIT } from '../core/options.js';
import type { CountOptions, SolveOptions } from './calls.js';
import type { MatrixOptions } from './problem/builders.js';
import type { EstimateOptions } from './search/estimate.js';

export const SOLVE_OPTIONS: OptionNames<SolveOptions> = { ...TIME_LIMIT, engine: 'algorithm', part: '' };
export const COUNT_OPTIONS: OptionNames<CountOptions> = { ...SOLVE_OPTIONS, limit: 'max maxSolutions' };
export const ESTIMATE_OPTIONS: OptionNames<EstimateOptions> = { ...TIME_LIMIT, probes: 'samples', seed: '' };
export const MATRIX_OPTIONS: OptionNames<MatrixOptions<unknown>> = { data: '', secondary: 'optional' };
