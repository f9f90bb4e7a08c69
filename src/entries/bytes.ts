import { warnOfUnknownOptions } from '../core/options.js';
import { runToEnd } from '../core/task.js';
import { BYTES_OPTIONS, type BytesOptions, type BytesResult, solveBytesTask } from '../solve/bytes.js';
import { nineByNineEngines } from '../solve/engines/nine-by-nine.js';

export { DancingGridError, type ErrorCode } from '../core/errors.js';
export type { SolveStatus } from '../solve/calls.js';
export { LINE_STATUSES as STATUSES } from '../solve/plain-lines.js';
export type { BytesOptions, BytesResult };

/** Solves a file of 9×9 puzzles, one a line, and makes no object for any of them. */
export function solveBytes(bytes: Uint8Array, options?: BytesOptions): BytesResult {
  warnOfUnknownOptions('solveBytes', options, BYTES_OPTIONS);
  return runToEnd(solveBytesTask(nineByNineEngines, bytes, options));
}
