import { type OptionNames, TIME_LIMIT } from '../core/options.js';
import { WORDING_OPTION } from '../logic/option-names.js';
import { PARSE_OPTIONS } from '../text/option-names.js';
import type { ParseOptions } from '../text/parse.js';
import type { CheckOptions } from './check/check.js';
import type { ProveOptions } from './proof/prove.js';
import type { SweepOptions } from './sweep.js';
import type { BranchOptions } from './tree/moves.js';
import type { MarksOption } from './tree/tree.js';

export const CHECK_OPTIONS: OptionNames<CheckOptions> = {
  ...PARSE_OPTIONS,
  ...TIME_LIMIT,
  confirmed: 'verified',
};

export const TREE_OPTIONS: OptionNames<ParseOptions & MarksOption> = {
  ...PARSE_OPTIONS,
  useMarks: 'notes candidates',
};
export const SWEEP_OPTIONS: OptionNames<SweepOptions> = { ...TREE_OPTIONS, ...WORDING_OPTION };
export const PROVE_OPTIONS: OptionNames<ProveOptions> = { ...TREE_OPTIONS, ...TIME_LIMIT };
export const BRANCH_OPTIONS: OptionNames<BranchOptions> = { limit: '' };
