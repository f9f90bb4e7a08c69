import type * as cover from '../cover/public.js';
import script from '../generated/full-script.js';
import type { CallOptions } from '../worker/pool.js';
import { type ListingsOf, type SolverOf, type SolverOptions, solverFor } from '../worker/solver.js';
import { solveBytesInParts } from '../worker/split-bytes.js';
import type { calls } from '../worker/tables/full.js';

export type { BrokenRule, PuzzleJson, Rule, RuleKind } from '../variants/public.js';
export * from '../worker/public.js';

/** Written out, because a mapped type would lose the type parameter `Data`. */
interface CallsWithData {
  fromMatrix<Data = number>(
    rows: readonly ArrayLike<number | boolean>[],
    options?: cover.MatrixOptions<Data> & CallOptions,
  ): Promise<cover.Problem<Data>>;
  fromNames<Data>(
    named: cover.NamedProblem<cover.OptionWithData<Data>>,
    options?: CallOptions,
  ): Promise<cover.Problem<Data>>;
  solveCover<Data>(
    problem: cover.Problem<Data>,
    options?: cover.SolveOptions & CallOptions,
  ): Promise<cover.SolveResult<Data>>;
  coverSolutions<Data>(
    problem: cover.Problem<Data>,
    options?: cover.CountOptions & CallOptions,
  ): AsyncGenerator<cover.Solution<Data>, cover.CountResult, void>;
}

export type Solver = CallsWithData & SolverOf<typeof calls>;

/** Every call that returns a Listing. The compiler reports one that is missing. */
const listings: ListingsOf<typeof calls> = {
  solutions: true,
  coverSolutions: true,
};

/** Every call of the package as a promise, run in a worker or, given `threads`, in a pool of them. */
export function createSolver(options?: SolverOptions): Solver {
  return solverFor<typeof calls>(script, listings, options, { solveBytes: solveBytesInParts }) as Solver;
}
