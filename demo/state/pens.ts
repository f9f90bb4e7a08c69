// The selected cell, the pen, and which small digits are drawn.
import { computed, signal } from '@preact/signals';
import { isVariant } from '../model/library.js';
import { isAboutCandidates } from '../model/looks.js';
import type { Pen } from '../model/typing.js';
import { isBegun } from '../model/work.js';
import { step } from './hints.js';
import { givens, session, tree, work } from './session.js';
import { isSetting, trueCandidates } from './setting.js';
import { stuckTree } from './sweeps.js';
import { result } from './verdict.js';

export const selected = signal<number | undefined>(undefined);
/** Undefined until the person picks a pen or writes. */
export const chosenPen = signal<Pen | undefined>(undefined);
export const wantsCandidates = signal(false);

export const pens = computed((): Pen[] => {
  if (isSetting.value) return ['rule', 'given'];
  const nodes = tree.value?.nodes ?? [];
  const hasChoices = nodes.length > 1 || nodes[0]?.status === 'open';
  return ['given', 'entry', 'note', 'strike', ...(hasChoices ? (['assume'] as const) : [])];
});

/** A half-typed puzzle has several solutions or, with a slip in it, none and an empty last row. */
const isHalfTyped = computed(() => {
  const { cells, size, warnings } = givens.value;
  const status = result.value?.status;
  // With a warning, it came from a link, and a rule that was not read may be all that it lacks.
  if (isBegun(work.value) || status === 'unique' || warnings?.length) return false;
  return status === 'multiple' || (!isVariant(givens.value) && !cells.slice(-size).some(Boolean));
});

export const pen = computed((): Pen => {
  const chosen = chosenPen.value ?? (isHalfTyped.value ? 'given' : 'entry');
  return pens.value.includes(chosen) ? chosen : isSetting.value ? 'rule' : 'entry';
});

export const showsCandidates = computed(() => {
  const isChoosing = pen.value === 'strike' || (pen.value === 'assume' && !!stuckTree.value);
  if (isSetting.value) return !!trueCandidates.result?.complete;
  return wantsCandidates.value || isChoosing || (!!step.value && isAboutCandidates(step.value));
});

session.subscribe(({ opened }) => {
  selected.value = undefined;
  chosenPen.value = undefined;
  if (opened.strikes.length > 0) wantsCandidates.value = true;
});

// To follow "remove 5" with the Pencil would write a 5.
step.subscribe((shown) => {
  if (shown?.eliminations.length && chosenPen.value === 'note') chosenPen.value = 'strike';
});

export function setRules(isOn: boolean): void {
  isSetting.value = isOn;
  chosenPen.value = isOn ? 'rule' : 'entry';
}

export function nextPen(): void {
  chosenPen.value = pens.value[(pens.value.indexOf(pen.value) + 1) % pens.value.length];
}
