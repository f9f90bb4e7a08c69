import { type OptionNames, TIME_LIMIT } from '../core/options.js';
import { PARSE_OPTIONS } from '../text/option-names.js';
import type { GenerateOptions } from './requirements.js';

export const GENERATE_OPTIONS: OptionNames<GenerateOptions> = {
  ...PARSE_OPTIONS,
  ...TIME_LIMIT,
  seed: 'random',
  index: '',
  level: 'difficulty grade',
  minRating: '',
  maxRating: '',
  technique: 'strategy',
  symmetry: '',
  minimal: '',
};
