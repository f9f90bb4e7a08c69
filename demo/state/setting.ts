// Set mode: the cells that are picked for a new rule, and what each edit leaves of the solutions.
import { computed, signal } from '@preact/signals';
import type { CountResult } from 'dancing-grid';
import { Job } from './job.js';
import { givens, session } from './session.js';
import { fullSolver } from './workers.js';

const MOST_COUNTED = 10_000;
const COUNT_LIMIT_MS = 5000;
const CANDIDATES_LIMIT_MS = 30_000;

export const isSetting = signal(false);

/** In the order in which they were picked, which matters on a line. */
export const picked = signal<readonly number[]>([]);

session.subscribe(() => {
  isSetting.value = false;
});

export function togglePicked(cell: number): void {
  picked.value = picked.value.includes(cell)
    ? picked.value.filter((other) => other !== cell)
    : [...picked.value, cell];
}

/** Goes on from one cell to the next. Going back to the cell before takes the last one away. */
export function extendPicked(from: number, to: number): void {
  const cells = picked.value;
  if (cells.at(-1) === from && cells.at(-2) === to) picked.value = cells.slice(0, -1);
  else picked.value = [...new Set([...cells, from, to])];
}

const beingSet = computed(() => (isSetting.value ? givens.value : undefined));

export const solutionCount = new Job<CountResult>(beingSet, (job) => {
  const puzzle = beingSet.value;
  if (!puzzle) return;
  job.run(async (signal) =>
    (await fullSolver()).count(puzzle, { signal, limit: MOST_COUNTED, timeoutMs: COUNT_LIMIT_MS }),
  );
});

/** For each cell, the values that it has in some solution. */
export const trueCandidates = new Job<{ candidates: number[][]; complete: boolean }>(beingSet, (job) => {
  const puzzle = beingSet.value;
  if (!puzzle) return;
  job.run(async (signal) =>
    (await fullSolver()).trueCandidates(puzzle, { signal, timeoutMs: CANDIDATES_LIMIT_MS }),
  );
});
