// What the page finds out about the givens, unasked: how many solutions, and how hard.
import { computed, signal } from '@preact/signals';
import type { Board, SolveResult } from 'dancing-grid';
import type { RateResult } from 'dancing-grid/assist';
import { isVariant } from '../model/library.js';
import { Job } from './job.js';
import { givens } from './session.js';
import { fullSolver, hasInteracted, solver, solverFor } from './workers.js';

const RATING_LIMIT_MS = 15_000;
/** In a solve shorter than this, starting the worker and drawing the page may be most of the time. */
const SHORT_MS = 500;
const TIMED_CALLS = 5;

export const showsSolution = signal(false);

export const verdict = new Job<SolveResult & { ms: number }>(givens, (job) => {
  showsSolution.value = false;
  if (givens.value.cells.some(Boolean) || isVariant(givens.value)) search(job);
});

async function timed(solve: () => Promise<SolveResult>): Promise<SolveResult & { ms: number }> {
  const start = performance.now();
  return { ...(await solve()), ms: performance.now() - start };
}

/** No time limit: this is what the visitor is waiting for, and they can cancel it. */
export function search(job = verdict): void {
  const puzzle = givens.value;
  job.run(async (signal) => {
    const worker = await solverFor(puzzle);
    return timed(() => worker.solve(puzzle, { signal }));
  });
}

export const result = computed(() => verdict.result);

export const solution = computed(() =>
  result.value?.status === 'unique' ? result.value.solution : undefined,
);

export interface Timing {
  /** From the call to its answer, so with both messages. */
  ms: number;
  engine: 'bands' | 'learning' | 'variants';
}

/** A long classic solve always ends on `learning`. */
async function engineFor(puzzle: Board, isShort: boolean, signal: AbortSignal): Promise<Timing['engine']> {
  if (isVariant(puzzle)) return 'variants';
  if (!isShort && puzzle.size !== 9) return 'learning';
  // `bands` gives up on some sparse grids, and refuses other sizes and browsers without SIMD.
  const tried = await solver
    .solve(puzzle, { engine: 'bands', timeoutMs: SHORT_MS, signal })
    .catch(() => undefined);
  return tried && tried.status !== 'gave-up' ? 'bands' : 'learning';
}

/** A short solve is timed again, at the best of a few calls. A 9×9 is long only if the worker was slow to start. */
async function timeSolve(puzzle: Board, firstMs: number, signal: AbortSignal): Promise<Timing> {
  const engine = await engineFor(puzzle, firstMs < SHORT_MS, signal);
  if (firstMs >= SHORT_MS && engine !== 'bands') return { ms: firstMs, engine };
  const worker = await solverFor(puzzle);
  const options = { engine: engine === 'variants' ? undefined : engine, signal };
  let ms = Infinity;
  for (let call = 0; call < TIMED_CALLS; call++)
    ms = Math.min(ms, (await timed(() => worker.solve(puzzle, options))).ms);
  return { ms, engine };
}

export const timing = new Job<Timing>(result, (job) => {
  const solved = result.value;
  if (solved) job.run((signal) => timeSolve(givens.value, solved.ms, signal));
});

const toRate = computed(() => (hasInteracted.value ? solution.value : undefined));

export const rating = new Job<RateResult>(toRate, (job) => {
  const puzzle = givens.value;
  if (!toRate.value) return;
  job.run(async (signal) => (await fullSolver()).rate(puzzle, { signal, timeoutMs: RATING_LIMIT_MS }));
});
