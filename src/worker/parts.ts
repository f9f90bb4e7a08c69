// Shares one long call among the workers of a pool.
import type { CallOptions, Pool } from './pool.js';
import { PROGRESS_MS } from './protocol.js';

/** Small enough that sending a part, or receiving its results, does not block a page. */
const MAX_PUZZLES = 8192;
/** Several parts for each worker, so that all finish at about the same time even if some puzzles are slow. */
const PARTS_PER_WORKER = 16;

export function puzzlesPerPart(pool: Pool, puzzles: number): number {
  return Math.min(MAX_PUZZLES, Math.ceil(puzzles / (pool.size * PARTS_PER_WORKER)));
}

export interface Parts<Result> {
  count: number;
  run(part: number): Promise<Result>;
  /** Is given the results in the parts' order. Returns the number of puzzles solved so far. */
  collect(result: Result): number;
}

/** Each worker takes the next part as soon as it has room. Rejects with the error of the earliest part that fails. */
export async function runParts<Result>(
  pool: Pool,
  { count, run, collect }: Parts<Result>,
  { onProgress, signal, timeoutMs }: CallOptions & { timeoutMs?: number },
): Promise<void> {
  const results: (Result | undefined)[] = [];
  const errors: unknown[] = [];
  let started = 0;
  let collected = 0;
  let nextProgress = 0;
  function collectFinished(): void {
    for (let result = results[collected]; result; result = results[collected]) {
      results[collected++] = undefined;
      const found = collect(result);
      if (performance.now() < nextProgress) continue;
      nextProgress = performance.now() + PROGRESS_MS;
      onProgress?.({ found, fraction: collected / count });
    }
  }
  async function work(): Promise<void> {
    while (started < count && errors.length === 0) {
      const part = started++;
      try {
        results[part] = await run(part);
        collectFinished();
      } catch (error) {
        errors[part] = error;
      }
    }
  }
  // With a second part at hand, a worker never waits for this thread. But the two would share a puzzle's time limit.
  await Promise.all(Array.from({ length: pool.size * (timeoutMs === undefined ? 2 : 1) }, work));
  if (errors.length > 0) throw Object.values(errors)[0];
  // `onProgress` may have aborted when no part was left to reject.
  if (signal?.aborted) throw signal.reason;
}
