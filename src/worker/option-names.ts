// The options of the workers' calls. The build copies them into each worker entry, which checks them on the
// caller's thread, so that a pool warns only once.
import {
  BRANCH_OPTIONS,
  CHECK_OPTIONS,
  PROVE_OPTIONS,
  SWEEP_OPTIONS,
  TREE_OPTIONS,
} from '../assist/option-names.js';
import { MINIMIZE_OPTIONS, REDUNDANT_OPTIONS, SHUFFLE_OPTIONS } from '../assist/setting/option-names.js';
import * as cover from '../cover/option-names.js';
import { GENERATE_OPTIONS } from '../generate/option-names.js';
import { HINT_OPTIONS, LOGIC_OPTIONS, WORDING_OPTION } from '../logic/option-names.js';
import { BYTES_OPTIONS } from '../solve/bytes.js';
import { COUNT_OPTIONS, EFFORT_OPTIONS, SOLVE_OPTIONS } from '../solve/option-names.js';
import { BOOKLET_OPTIONS } from '../svg/booklet.js';
import { SVG_OPTIONS } from '../svg/option-names.js';
import { FORMAT_OPTIONS, PARSE_OPTIONS } from '../text/option-names.js';
import type { CallSignature } from './solver.js';

export const SIGNATURES: Record<string, CallSignature> = {
  parse: [1, PARSE_OPTIONS],
  parseAll: [1, PARSE_OPTIONS],
  parsePosition: [1, PARSE_OPTIONS],
  parsePositions: [1, PARSE_OPTIONS],
  format: [2, FORMAT_OPTIONS],

  solve: [1, SOLVE_OPTIONS],
  solveAll: [1, SOLVE_OPTIONS],
  solveBytes: [1, BYTES_OPTIONS],
  count: [1, COUNT_OPTIONS],
  solutions: [1, COUNT_OPTIONS],
  effort: [1, EFFORT_OPTIONS],

  fromMatrix: [1, cover.MATRIX_OPTIONS],
  solveCover: [1, cover.SOLVE_OPTIONS],
  countCover: [1, cover.COUNT_OPTIONS],
  coverSolutions: [1, cover.COUNT_OPTIONS],
  sampleCover: [1, cover.SAMPLE_OPTIONS],
  cheapestCover: [1, cover.CHEAPEST_OPTIONS],
  estimateCover: [1, cover.ESTIMATE_OPTIONS],

  hint: [1, HINT_OPTIONS],
  explain: [1, LOGIC_OPTIONS],
  rate: [1, LOGIC_OPTIONS],
  techniques: [0, WORDING_OPTION],
  toSvg: [1, SVG_OPTIONS],

  sweep: [1, SWEEP_OPTIONS],
  startTree: [1, TREE_OPTIONS],
  check: [1, CHECK_OPTIONS],
  branches: [1, BRANCH_OPTIONS],
  prove: [1, PROVE_OPTIONS],

  minimize: [1, MINIMIZE_OPTIONS],
  redundant: [1, REDUNDANT_OPTIONS],
  trueCandidates: [1, REDUNDANT_OPTIONS],
  canonical: [1, PARSE_OPTIONS],
  shuffle: [1, SHUFFLE_OPTIONS],
  booklet: [1, BOOKLET_OPTIONS],

  generate: [0, GENERATE_OPTIONS],
};
