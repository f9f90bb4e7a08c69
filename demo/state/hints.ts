// A hint is asked for one degree at a time, so the page never holds more than it shows.
import { computed } from '@preact/signals';
import type { Degree, Hint } from 'dancing-grid/assist';
import { followStep, keepDigits } from '../model/edits.js';
import { Job } from './job.js';
import { edit, scene, work } from './session.js';
import { solver } from './solver.js';
import { solution } from './verdict.js';

export const hint = new Job<Hint & { degree: Degree }>(work);

/** Under an assumption, a hint would give away whether it is true. */
export const canHint = computed(() => !!solution.value && !scene.value.assumptions?.length);

export const nextDegree = computed((): Degree | 'apply' => {
  if (hint.result?.kind !== 'step') return 'where';
  return ({ where: 'technique', technique: 'step', step: 'apply' } as const)[hint.result.degree];
});

export function advanceHint(): void {
  if (!canHint.value || hint.status === 'running') return;
  const degree = nextDegree.value;
  const shown = hint.result;
  if (degree === 'apply') {
    edit((work) => (shown?.step ? followStep(work, shown.step) : work));
    return;
  }
  const { givens, entries, marks } = keepDigits(work.value);
  hint.run(async (signal, report) => {
    if (shown) report(shown);
    return { ...(await solver.hint({ givens, entries, marks }, { degree, signal })), degree };
  });
}
