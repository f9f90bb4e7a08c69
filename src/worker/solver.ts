import { checkOptions } from '../core/errors.js';
import { type CallOptions, Pool } from './pool.js';
import type { Calls } from './protocol.js';
import { spawnScript } from './spawn.js';
import { solveAllInParts } from './split-batch.js';
import type { TrustedScriptURL } from './trusted-url.js';

export interface SolverOptions {
  /** The most workers to use; 1 by default. Each starts when it is first needed. */
  threads?: number;
  /** The address of the package's worker script on your own origin, for pages that forbid `blob:`. */
  scriptUrl?: string | URL | TrustedScriptURL;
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
    ? Promise<Value>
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

/** Which argument of a call is its options, and their names. */
export type CallSignature = readonly [index: number, options: Record<string, string>] | readonly [];

/** A file of src/worker/scripts/ after the build: its bundled text, and its calls by name. */
export interface WorkerScript {
  source: string;
  calls: Record<string, CallSignature>;
}

/** Calls that share their work among the workers of a pool. */
type SplitCalls = Record<string, (pool: Pool, ...args: never[]) => Promise<unknown>>;

export function solverFor<Table extends Calls>(
  script: WorkerScript,
  listings: ListingsOf<Table>,
  options: SolverOptions = {},
  moreSplitCalls?: SplitCalls,
): SolverOf<Table> {
  checkOptions(options);
  const pool = new Pool(spawnScript(script.source, options.scriptUrl), options.threads ?? 1);
  const splitCalls: SplitCalls = { solveAll: solveAllInParts, ...moreSplitCalls };
  const solver: Record<string, unknown> = { close: () => pool.close() };
  for (const name in script.calls) {
    solver[name] = (...args: unknown[]) => {
      if (name in splitCalls) return splitCalls[name](pool, ...(args as never[]));
      return name in listings ? pool.list(name, args) : pool.call(name, args);
    };
  }
  return solver as SolverOf<Table>;
}
