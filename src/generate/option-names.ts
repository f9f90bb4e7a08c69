import { type OptionNames, TIME_LIMIT } from '../core/options.js';
import { PARSE_OPTIONS } from '../text/option-names.js';
import type { GenerateOptions } from './options.js';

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
  minGivens: 'minClues givens clues',
  maxGivens: 'maxClues',
  pattern: 'mask template',
  variant: 'type kind',
  rules: 'constraints',
  regions: '',
};
