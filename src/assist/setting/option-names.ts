import { type OptionNames, TIME_LIMIT } from '../../core/options.js';
import { PARSE_OPTIONS } from '../../text/option-names.js';
import type { ShuffleOptions } from './equivalents.js';
import type { MinimizeOptions, RedundantOptions } from './minimize.js';

export const REDUNDANT_OPTIONS: OptionNames<RedundantOptions> = { ...PARSE_OPTIONS, ...TIME_LIMIT };
export const MINIMIZE_OPTIONS: OptionNames<MinimizeOptions> = { ...REDUNDANT_OPTIONS, seed: 'random' };
export const SHUFFLE_OPTIONS: OptionNames<ShuffleOptions> = { ...PARSE_OPTIONS, seed: 'random' };
