import type { OptionNames } from '../core/options.js';
import type { FormatOptions } from './format.js';
import type { ParseOptions, ReadOptions } from './options.js';

export const FORMAT_OPTIONS: OptionNames<FormatOptions> = { symbols: '' };

export const PARSE_OPTIONS: OptionNames<ParseOptions> = { size: '', box: '', symbols: '', marks: '' };

export const READ_OPTIONS: OptionNames<ReadOptions> = {
  size: '',
  box: '',
  symbols: '',
  marks: '',
  column: 'field key',
  inputFormat: 'format',
};
