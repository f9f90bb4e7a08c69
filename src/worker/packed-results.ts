// The results of `solveAll` are sent between threads as one string. Cloning an object for each result would
// take nearly as long as solving its puzzle.
import type { BatchResult } from '../solve/batch.js';
import type { SolveStatus } from '../solve/calls.js';

/** A distinct type, so that `SolverOf` can tell that the caller receives the unpacked results. */
export type Packed = `${SolveStatus}\n${string}` | '';

export function packResults(results: readonly BatchResult[]): Packed {
  return results.map(({ status, solution = '' }) => `${status}\n${solution}\n`).join('') as Packed;
}

/** Results with warnings are rare, and are sent as they are. */
export function unpackResults(text: string | BatchResult[]): BatchResult[] {
  if (typeof text !== 'string') return text;
  const fields = text.split('\n');
  return Array.from({ length: fields.length >> 1 }, (_, at) => {
    const status = fields[2 * at] as SolveStatus;
    const solution = fields[2 * at + 1];
    return solution ? { status, solution } : { status };
  });
}
