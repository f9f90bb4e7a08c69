// What the page finds out about the givens, unasked: how many solutions, how hard, and which are suspect.
import { computed, signal } from '@preact/signals';
import type { SolveResult } from 'dancing-grid';
import type { CheckResult, RateResult, Repair } from 'dancing-grid/assist';
import { writeGiven } from '../model/edits.js';
import { Job } from './job.js';
import { edit, givens } from './session.js';
import { solver } from './solver.js';

const RATING_LIMIT_MS = 15_000;
const CHECK_LIMIT_MS = 20_000;
const FIRST_SUSPECTS = 6;

export const showsSolution = signal(false);
export const showsEverySuspect = signal(false);

export const verdict = new Job<SolveResult>(givens, (job) => {
  showsSolution.value = false;
  showsEverySuspect.value = false;
  if (givens.value.cells.some(Boolean)) judge(job);
});

/** No time limit: this is what the visitor is waiting for, and they can cancel it. */
export function judge(job: Job<SolveResult> = verdict): void {
  job.run((signal) => solver.solve(givens.value, { signal }));
}

const result = computed(() => verdict.result);

export const solution = computed(() =>
  result.value?.status === 'unique' ? result.value.solution : undefined,
);

export const rating = new Job<RateResult>(solution, (job) => {
  if (solution.value) job.run((signal) => solver.rate(givens.value, { signal, timeoutMs: RATING_LIMIT_MS }));
});

export const faults = new Job<CheckResult>(result, (job) => {
  if (!result.value || solution.value) return;
  job.run((signal) => solver.check(givens.value, { signal, timeoutMs: CHECK_LIMIT_MS }));
});

export const suspects = computed(() => {
  const repairs = faults.result?.repairs ?? [];
  return showsEverySuspect.value ? repairs : repairs.slice(0, FIRST_SUSPECTS);
});

export function applyRepair({ cell, to }: Repair): void {
  edit((work) => writeGiven(work, { cell, value: to }));
}
