import script from '../generated/variants-script.js';
import { withOptionWarnings } from '../worker/option-warnings.js';
import { type SolverOf, type SolverOptions, solverFor } from '../worker/solver.js';
import type { calls } from '../worker/tables/variants.js';

export type {
  BatchResult,
  BrokenRule,
  CountResult,
  Puzzle,
  PuzzleJson,
  Rule,
  RuleKind,
  SolveResult,
} from '../variants/public.js';
export * from '../worker/public.js';

export type Solver = SolverOf<typeof calls>;

/** The calls of `dancing-grid/variants` as promises, run in a worker or, given `threads`, in a pool of them. */
export function createSolver(options?: SolverOptions): Solver {
  return withOptionWarnings(solverFor<typeof calls>(script, { solutions: true }, options), script, options);
}
