import type { OptionNames } from '../core/options.js';
import type { FormatOptions } from './format.js';
import type { ParseOptions } from './parse.js';

export const FORMAT_OPTIONS: OptionNames<FormatOptions> = { symbols: 'alphabet' };

export const PARSE_OPTIONS: OptionNames<ParseOptions> = { size: '', box: '', symbols: 'alphabet' };
