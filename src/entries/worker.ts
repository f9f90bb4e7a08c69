import { type SolverOf, type SolverOptions, solverFor } from '../worker/solver.js';
import type { calls } from '../worker/tables/solve.js';

export * from '../worker/public.js';

// Last, so that in the bundle its copy of comlink is near the other one, and gzip finds the repeats.
import script from '../generated/solve-script.js';

export type Solver = SolverOf<typeof calls>;

/** The solving calls as promises, run in a worker or, given `threads`, in a pool of them. */
export function createSolver(options?: SolverOptions): Solver {
  return solverFor<typeof calls>(script, { solutions: true }, options);
}
