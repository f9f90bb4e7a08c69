import type { CheapestProgress } from '../cover/optimizing/cheapest.js';
import type * as cover from '../cover/public.js';
import script from '../generated/full-script.js';
import { withOptionWarnings } from '../worker/option-warnings.js';
import type { CallOptions } from '../worker/pool.js';
import { type ListingsOf, type SolverOf, type SolverOptions, solverFor } from '../worker/solver.js';
import { solveBytesInParts } from '../worker/split-bytes.js';
import type { calls } from '../worker/tables/full.js';

export type { BrokenRule, PuzzleJson, Rule, RuleKind } from '../variants/public.js';
export * from '../worker/public.js';
export type { CheapestProgress };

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
  sampleCover<Data>(
    problem: cover.Problem<Data>,
    options?: cover.SampleOptions & CallOptions,
  ): Promise<cover.SolveResult<Data>>;
  /** Besides its usual reports, `onProgress` gets one for each improvement, with that `solution`. */
  cheapestCover<Data>(
    problem: cover.Problem<Data>,
    options?: cover.CheapestOptions &
      Pick<CallOptions, 'signal'> & { onProgress?(progress: CheapestProgress<Data>): void },
  ): Promise<cover.CheapestResult<Data>>;
  coverSolutions<Data>(
    problem: cover.Problem<Data>,
    options?: cover.CountOptions & CallOptions,
  ): AsyncGenerator<cover.Solution<Data>, cover.CountResult, void>;
}

export type Solver = CallsWithData & Omit<SolverOf<typeof calls>, 'cheapestCover'>;

/** Every call that returns a Listing. The compiler reports one that is missing. */
const listings: ListingsOf<typeof calls> = {
  solutions: true,
  coverSolutions: true,
  cheapestCover: true,
};

/** Every call of the package as a promise, run in a worker or, given `threads`, in a pool of them. */
export function createSolver(options?: SolverOptions): Solver {
  const solver = withOptionWarnings(
    solverFor<typeof calls>(script, listings, options, { solveBytes: solveBytesInParts }),
    script,
    options,
  );
  const listImprovements = solver.cheapestCover;
  // The worker lists the improvements, because it skips reports of progress that come too soon after another.
  async function cheapestCover(problem: cover.Problem, options?: CallOptions): Promise<cover.CheapestResult> {
    const improvements: AsyncGenerator<CheapestProgress, cover.CheapestResult> = listImprovements(
      problem,
      options,
    );
    for (;;) {
      const step = await improvements.next();
      if (step.done) return step.value;
      try {
        options?.onProgress?.(step.value);
      } catch (error) {
        await improvements.throw(error);
      }
    }
  }
  return Object.assign(solver, { cheapestCover }) as Solver;
}
