import { badOption } from '../core/errors.js';
import type { BatchResult } from '../solve/batch.js';
import type { Packed } from './packed-results.js';
import { type CallOptions, Pool } from './pool.js';
import type { Calls } from './protocol.js';
import { spawnScript } from './spawn.js';
import { solveAllInParts } from './split-batch.js';

export interface SolverOptions {
  /** The most workers to use; 1 by default. Each starts when it is first needed. */
  threads?: number;
  /** The address of the package's worker script on your own origin, for pages that forbid `blob:`. */
  scriptUrl?: string | URL;
}

/** A call's arguments, with `signal` and `onProgress` among its options or, if it has none, after the rest. */
type Arguments<Args extends unknown[]> =
  Required<Args> extends [...infer Rest, infer Last]
    ? Args extends Required<Args>
      ? [...Rest, Last & CallOptions] | [...Args, options?: CallOptions]
      : Args | [...Rest, options?: Last & CallOptions]
    : [options?: CallOptions];

type SolutionOf<Step> = Step extends { solution: infer Solution } ? Solution : never;

/** A Listing becomes an async iterator, and anything else a promise. */
type Returned<Result> = [Result] extends [Generator<infer Step, infer Value, void>]
  ? [SolutionOf<Step>] extends [never]
    ? Promise<[Value] extends [Packed] ? BatchResult[] : Value>
    : AsyncGenerator<SolutionOf<Step>, Value, void>
  : Promise<Result>;

export type SolverOf<Table extends Calls> = {
  [Name in keyof Table]: (...args: Arguments<Parameters<Table[Name]>>) => Returned<ReturnType<Table[Name]>>;
} & {
  /** Ends the workers. Calls that have not finished, and later ones, reject with the code `closed`. */
  close(): void;
};

/** The names of a table's Listings. At run time, a Listing looks the same as a Task until it has run. */
export type ListingsOf<Table extends Calls> = {
  [Name in keyof Table as Returned<ReturnType<Table[Name]>> extends Promise<unknown> ? never : Name]: true;
};

/** A file of src/worker/scripts/ after the build: its bundled text, and the names of its calls. */
export interface WorkerScript {
  source: string;
  names: readonly string[];
}

export function solverFor<Table extends Calls>(
  script: WorkerScript,
  listings: ListingsOf<Table>,
  options: SolverOptions = {},
): SolverOf<Table> {
  if (!options || typeof options !== 'object') throw badOption('options', 'an object', options);
  const pool = new Pool(spawnScript(script.source, options.scriptUrl), options.threads ?? 1);
  const solver: Record<string, unknown> = { close: () => pool.close() };
  for (const name of script.names) {
    solver[name] = (...args: unknown[]) => (name in listings ? pool.list(name, args) : pool.call(name, args));
  }
  solver.solveAll = solveAllInParts.bind(undefined, pool);
  return solver as SolverOf<Table>;
}
