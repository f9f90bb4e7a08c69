import { type OptionNames, TIME_LIMIT } from '../core/options.js';
import { PARSE_OPTIONS } from '../text/option-names.js';
import type { CountOptions, SolveOptions } from './calls.js';
import type { EffortOptions } from './effort.js';

const COMMON = { ...PARSE_OPTIONS, ...TIME_LIMIT };
const ENGINE = { ...COMMON, engine: '' };
const LIMIT = { limit: 'max' };

export const SOLVE_OPTIONS: OptionNames<SolveOptions> = { ...ENGINE, first: '' };
export const COUNT_OPTIONS: OptionNames<CountOptions> = { ...ENGINE, ...LIMIT };
export const EFFORT_OPTIONS: OptionNames<EffortOptions> = { ...COMMON, ...LIMIT, seed: '' };
