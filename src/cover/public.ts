// What `dancing-grid/exact-cover` and its pure build both export unchanged.
import { runToEnd } from '../engine/task.js';
import { readDlx } from './dlx-format.js';
import type { Problem } from './problem.js';

export { DancingGridError, type ErrorCode } from '../board/error.js';
export type { CountResult, Solutions } from '../engine/search.js';
export {
  fromMatrix,
  fromNames,
  type ItemUse,
  type MatrixOptions,
  type NamedProblem,
  type OptionWithData,
} from './builders.js';
export type { CountOptions, SolveOptions, SolveResult } from './calls.js';
export type { CoverEngineName as EngineName } from './engines.js';
export type { Estimate, EstimateOptions } from './estimate.js';
export type { Item, Option, Problem, Solution } from './problem.js';
export type { Part } from './split.js';

/** A problem from text in Knuth's DLX format, or from the bytes of such a file. An option's `data` is its line. */
export function fromDlx(text: string | Uint8Array): Problem<string> {
  return runToEnd(readDlx(text));
}
