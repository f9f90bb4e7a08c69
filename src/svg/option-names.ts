import type { OptionNames } from '../core/options.js';
import { FORMAT_OPTIONS } from '../text/option-names.js';
import type { SvgOptions } from './to-svg.js';

export const SVG_OPTIONS: OptionNames<SvgOptions> = {
  ...FORMAT_OPTIONS,
  wording: 'language locale',
  title: '',
  caption: '',
  candidates: 'marks notes',
  step: 'hint',
  highlight: '',
  legend: '',
  coordinates: 'labels',
  rulesInWords: '',
};
