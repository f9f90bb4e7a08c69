import script from '../generated/full-script.js';
import { type ListingsOf, type SolverOf, type SolverOptions, solverFor } from '../worker/solver.js';
import type { calls } from '../worker/tables/full.js';

export * from '../worker/public.js';

export type Solver = SolverOf<typeof calls>;

/** The compiler insists that every call that returns a Listing is named here. */
const listings: ListingsOf<typeof calls> = {
  solutions: true,
  coverSolutions: true,
};

/** Every call of the package as a promise, run in a worker or, given `threads`, in a pool of them. */
export function createSolver(options?: SolverOptions): Solver {
  return solverFor<typeof calls>(script, listings, options);
}
