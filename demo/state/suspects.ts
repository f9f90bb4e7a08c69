// The search for a mistyped given, in a puzzle that does not have exactly one solution.
import { computed, signal } from '@preact/signals';
import type { CheckResult, Repair } from 'dancing-grid/assist';
import { writeGiven } from '../model/edits.js';
import { Job } from './job.js';
import { edit, givens } from './session.js';
import { result, solution } from './verdict.js';
import { fullSolver } from './workers.js';

const CHECK_LIMIT_MS = 20_000;
const FIRST_SUSPECTS = 6;

export const showsEverySuspect = signal(false);

export const faults = new Job<CheckResult>(result, (job) => {
  showsEverySuspect.value = false;
  const puzzle = givens.value;
  if (!result.value || solution.value) return;
  job.run(async (signal) => (await fullSolver()).check(puzzle, { signal, timeoutMs: CHECK_LIMIT_MS }));
});

export const suspects = computed(() => {
  const repairs = faults.result?.repairs ?? [];
  return showsEverySuspect.value ? repairs : repairs.slice(0, FIRST_SUSPECTS);
});

/** A puzzle that is still being typed is undecided everywhere, which is not worth pointing out. */
export const undecided = computed(() => {
  const cells = faults.result?.undecided ?? [];
  return cells.length <= 2 * givens.value.size ? cells : [];
});

export function applyRepair({ cell, to }: Repair): void {
  edit((work) => writeGiven(work, { cell, value: to }));
}
