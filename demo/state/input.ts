// The selected cell, the pen, and what a digit does.
import { batch, computed, signal } from '@preact/signals';
import type { Candidate } from 'dancing-grid/assist';
import { candidates } from 'dancing-grid/position';
import { assumeCandidate, toggleMark, writeEntry, writeGiven } from '../model/edits.js';
import { isAboutCandidates } from '../model/looks.js';
import { valueOfKey, valueOfKeys } from '../model/symbols.js';
import type { Work } from '../model/work.js';
import { hint } from './hints.js';
import { edit, givens, history, notice, scene, slot, tree, work } from './session.js';
import { stuckTree } from './sweeps.js';

export type Pen = 'given' | 'entry' | 'mark' | 'assume';

/** How soon a second digit must follow the first to make one number. */
const SECOND_DIGIT_MS = 1200;

export const selected = signal<number | undefined>(undefined);
export const chosenPen = signal<Pen>('entry');
export const wantsCandidates = signal(false);

export const pens = computed((): Pen[] => {
  const nodes = tree.value?.nodes ?? [];
  const hasChoices = nodes.length > 1 || nodes[0]?.status === 'open';
  return hasChoices ? ['given', 'entry', 'mark', 'assume'] : ['given', 'entry', 'mark'];
});
export const pen = computed(() => (pens.value.includes(chosenPen.value) ? chosenPen.value : 'entry'));

export const showsCandidates = computed(() => {
  const step = hint.result?.step;
  const isChoosing = pen.value === 'assume' && !!stuckTree.value;
  return wantsCandidates.value || isChoosing || (!!step && isAboutCandidates(step));
});

/** The small digits of each cell. */
export const notes = computed(() => (showsCandidates.value ? candidates(scene.value) : work.value.marks));

slot.subscribe(() => {
  selected.value = undefined;
  chosenPen.value = givens.value.cells.some(Boolean) ? 'entry' : 'given';
});

export function nextPen(): void {
  chosenPen.value = pens.value[(pens.value.indexOf(pen.value) + 1) % pens.value.length];
}

function written(work: Work, candidate: Candidate): Work {
  switch (pen.value) {
    case 'given':
      return writeGiven(work, candidate);
    case 'entry':
      return writeEntry(work, candidate);
    case 'mark':
      return toggleMark(work, candidate, notes.value[candidate.cell]);
    case 'assume':
      return candidate.value ? assumeCandidate(work, candidate) : work;
  }
}

/** Writes in the selected cell with the current pen. 0 erases. */
export function write(value: number): void {
  const cell = selected.value;
  if (cell === undefined) notice.value = 'Pick a cell first.';
  else edit((work) => written(work, { cell, value }));
}

/** The last key, which may turn out to be the first of two, and the history on either side of it. */
let first:
  | { key: string; time: number; before: typeof history.value; after: typeof history.value }
  | undefined;

for (const interruption of [selected, chosenPen]) {
  interruption.subscribe(() => {
    first = undefined;
  });
}

/** Returns whether the key was a digit. A first digit acts at once, and is taken back if a second follows. */
export function typeDigit(key: string, time: number): boolean {
  const earlier = first?.after === history.value && time - first.time < SECOND_DIGIT_MS ? first : undefined;
  const joined = earlier && valueOfKeys(earlier.key + key, givens.value);
  const value = joined ?? valueOfKey(key, givens.value);
  if (value === undefined) return false;
  const before = history.value;
  batch(() => {
    notice.value = '';
    if (earlier && joined) history.value = earlier.before;
    write(value);
  });
  first = joined ? undefined : { key, time, before, after: history.value };
  return true;
}
