// What `dancing-grid/exact-cover` and its pure build both export unchanged.
import { warnOfUnknownOptions } from '../core/options.js';
import { runToEnd } from '../core/task.js';
import { readDlx } from './formats/dlx.js';
import { MATRIX_OPTIONS } from './option-names.js';
import { type MatrixOptions, fromMatrix as problemOfRows } from './problem/builders.js';
import type { Problem } from './problem/problem.js';

export { DancingGridError, type ErrorCode } from '../core/errors.js';
export type { CountResult, ExactCount, Solutions } from '../engine/search.js';
export type { CountOptions, SampleOptions, SolveOptions, SolveResult } from './calls.js';
export type { CheapestOptions, CheapestResult } from './optimizing/cheapest.js';
export type { Part } from './parallel/split.js';
export {
  fromNames,
  type ItemUse,
  type MatrixOptions,
  type NamedProblem,
  type OptionWithData,
} from './problem/builders.js';
export type { Item, Option, Problem, Solution } from './problem/problem.js';
export type { CoverEngineName as EngineName } from './search/engines.js';
export type { Estimate, EstimateOptions } from './search/estimate.js';

/** A problem from text in Knuth's DLX format, or from the bytes of such a file. An option's `data` is its line. */
export function fromDlx(text: string | Uint8Array): Problem<string> {
  return runToEnd(readDlx(text));
}

/** A problem from rows of 0 and 1, or of false and true. Each row is an option, and each column an item. */
export function fromMatrix<Data = number>(
  rows: readonly ArrayLike<number | boolean>[],
  input?: MatrixOptions<Data>,
): Problem<Data> {
  warnOfUnknownOptions('fromMatrix', input, MATRIX_OPTIONS);
  return problemOfRows(rows, input);
}
