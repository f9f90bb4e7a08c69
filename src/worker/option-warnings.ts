import { type OptionNames, warnOfUnknownOptions } from '../core/options.js';
import type { CallOptions } from './pool.js';
import type { SolverOptions, WorkerScript } from './solver.js';

const SOLVER_OPTIONS: OptionNames<SolverOptions> = { threads: '', scriptUrl: '' };
const CALL_OPTIONS: OptionNames<CallOptions> = { signal: '', onProgress: '' };

/** Makes a new solver warn of unknown options. `dancing-grid/worker` has no room for this within its size. */
export function withOptionWarnings<Solver>(
  solver: Solver,
  script: WorkerScript,
  options?: SolverOptions,
): Solver {
  warnOfUnknownOptions('createSolver', options, SOLVER_OPTIONS);
  const calls = solver as Record<string, (...args: unknown[]) => unknown>;
  for (const [name, [index = -1, ownOptions]] of Object.entries(script.calls)) {
    const [call, names] = [calls[name], { ...ownOptions, ...CALL_OPTIONS }];
    calls[name] = (...args) => {
      warnOfUnknownOptions(name, args[index], names);
      return call(...args);
    };
  }
  return solver;
}
