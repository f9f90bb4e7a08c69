import type { Rule } from '../board/rule.js';
import type { TimeLimit } from '../core/task.js';
import type { Level } from '../logic/rating.js';
import type { TechniqueName } from '../logic/techniques/names.js';
import type { ParseOptions } from '../text/options.js';
import type { Pattern } from './pattern.js';
import type { Symmetry } from './symmetry.js';
import type { Variant } from './variants/names.js';

export interface GenerateOptions extends ParseOptions, TimeLimit {
  level?: Level;
  /** Bounds on the rating that `rate` gives. Both are inclusive. */
  minRating?: number;
  maxRating?: number;
  /** The hardest technique that the puzzle needs or, beside a level or rating, one that it needs on the way. */
  technique?: TechniqueName;
  symmetry?: Symmetry;
  /** No given can be taken away, even at the cost of the symmetry. */
  minimal?: boolean;
  /** Inclusive bounds on the number of givens. A killer with `maxGivens: 0` has only its cages. */
  minGivens?: number;
  maxGivens?: number;
  /** The cells that are given, and no others. */
  pattern?: Pattern;
  variant?: Variant;
  /** A setter's own rules and regions, as in a `Board`. Only the givens are generated. */
  rules?: readonly Rule[];
  regions?: readonly number[] | null;
  /** Any whole number. By default, a random one. */
  seed?: number;
  /** Which of the seed's puzzles, from 0. */
  index?: number;
}
