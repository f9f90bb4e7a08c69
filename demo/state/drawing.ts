// Gathers what the tools have to show into one look for each cell.
import { computed } from '@preact/signals';
import { looksOf } from '../model/looks.js';
import { digitsOf } from '../model/work.js';
import { hint } from './hints.js';
import { notes } from './input.js';
import { givens, scene } from './session.js';
import { consideredCells } from './sweeps.js';
import { faults, showsSolution, solution, suspects } from './verdict.js';

/** A puzzle that is still being typed is undecided everywhere, which is not worth pointing out. */
export const undecided = computed(() => {
  const cells = faults.result?.undecided ?? [];
  return cells.length <= 2 * givens.value.size ? cells : [];
});

/** The cells whose digit is not the solution's. */
const mistakes = computed(() =>
  digitsOf(scene.value).flatMap((value, cell) =>
    value && solution.value && value !== solution.value.cells[cell] ? [cell] : [],
  ),
);

export const isSolved = computed(
  () => !!solution.value && mistakes.value.length === 0 && digitsOf(scene.value).every(Boolean),
);

export const looks = computed(() => {
  const hinted = hint.result?.cells ?? [];
  const isMistake = hint.result?.kind === 'mistake';
  return looksOf(scene.value, {
    notes: notes.value,
    pointed: [...hinted, ...consideredCells.value, ...undecided.value, ...(faults.result?.conflict ?? [])],
    wrong: [...(isMistake ? hinted : []), ...(showsSolution.value ? mistakes.value : [])],
    repairs: suspects.value,
    step: hint.result?.step,
    solution: showsSolution.value ? solution.value?.cells : undefined,
  });
});
