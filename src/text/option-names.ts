import type { OptionNames } from '../core/options.js';
import type { FormatOptions } from './format.js';
import type { ParseOptions, ReadOptions } from './options.js';

export const FORMAT_OPTIONS: OptionNames<FormatOptions> = { symbols: 'alphabet' };

export const PARSE_OPTIONS: OptionNames<ParseOptions> = { size: '', box: '', symbols: 'alphabet', marks: '' };

export const READ_OPTIONS: OptionNames<ReadOptions> = {
  size: '',
  box: '',
  symbols: 'alphabet',
  marks: '',
  column: 'field key',
  inputFormat: 'format',
};
