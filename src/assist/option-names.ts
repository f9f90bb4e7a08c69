import { type OptionNames, TIME_LIMIT } from '../core/options.js';
import { PARSE_OPTIONS } from '../text/option-names.js';
import type { CheckOptions } from './check/check.js';
import type { ProveOptions } from './proof/prove.js';
import type { BranchOptions } from './tree/moves.js';

export const CHECK_OPTIONS: OptionNames<CheckOptions> = {
  ...PARSE_OPTIONS,
  ...TIME_LIMIT,
  confirmed: 'verified',
};

export const PROVE_OPTIONS: OptionNames<ProveOptions> = {
  ...PARSE_OPTIONS,
  ...TIME_LIMIT,
  useMarks: 'notes candidates',
};
export const BRANCH_OPTIONS: OptionNames<BranchOptions> = { limit: '' };
