import { type OptionNames, TIME_LIMIT } from '../core/options.js';
import { PARSE_OPTIONS } from '../text/option-names.js';
import type { HintOptions } from './hint.js';
import type { LogicOptions } from './require-unique.js';

export const WORDING_OPTION = { wording: 'language locale lang translation' };
export const LOGIC_OPTIONS: OptionNames<LogicOptions> = {
  ...PARSE_OPTIONS,
  ...TIME_LIMIT,
  ...WORDING_OPTION,
};
export const HINT_OPTIONS: OptionNames<HintOptions> = { ...LOGIC_OPTIONS, degree: 'level detail' };
