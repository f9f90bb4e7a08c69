// A hint is asked for one degree at a time, so the page never holds more than it shows.
import { computed, signal } from '@preact/signals';
import type { Degree, Hint } from 'dancing-grid/assist';
import { inferencesOf } from '../model/chain.js';
import { eliminationsLeft, followStep } from '../model/edits.js';
import { mistakeOf, withoutMistakes } from '../model/mistakes.js';
import { Job } from './job.js';
import { editNow, inTurn, scene, work } from './session.js';
import { isSetting } from './setting.js';
import { solution } from './verdict.js';
import { fullSolver } from './workers.js';

/** A chain with more links than this starts at its first link, and not as a whole. */
const MOST_LINKS_AT_ONCE = 8;

const shownDigits = computed(() => scene.value.entries.join());
const mistake = computed(() => solution.value && mistakeOf(work.value, solution.value.cells));
const mistakeText = computed(() => mistake.value?.text);

/**
 * Notes and sound strikes are not part of it, so a hint stays while a person follows it by hand. Set mode ends a hint,
 * since it draws other candidates.
 */
const subject = computed(() => [solution.value, shownDigits.value, mistakeText.value, isSetting.value]);

export const hint = new Job<Pick<Hint, 'kind' | 'text' | 'cells' | 'houses' | 'step'> & { degree: Degree }>(
  subject,
);

export const step = computed(() => hint.result?.step);

/** Under an assumption, a hint would give away whether it is true. */
export const canHint = computed(() => !!solution.value && !scene.value.assumptions?.length);

/** Whether the person has made all of the step's eliminations by hand. */
export const isFollowed = computed(
  () => step.value?.placements.length === 0 && eliminationsLeft(work.value, step.value).length === 0,
);

export const nextDegree = computed((): Degree | 'apply' => {
  if (hint.result?.kind !== 'step' || isFollowed.value) return 'where';
  return ({ where: 'technique', technique: 'step', step: 'apply' } as const)[hint.result.degree];
});

export function advanceHint(): void {
  inTurn(async () => {
    if (!canHint.value || hint.status === 'running') return;
    const [degree, shown] = [nextDegree.value, step.value];
    if (degree !== 'apply') return ask(degree);
    if (shown) await editNow((work) => followStep(work, shown));
    hint.clear();
  });
}

function ask(degree: Degree): void {
  const [shown, found] = [hint.result, mistake.value];
  const { givens, entries, marks } = scene.value;
  hint.run(async (signal, report) => {
    if (found) return { kind: 'mistake', ...found, houses: [], degree };
    if (shown) report(shown);
    return { ...(await (await fullSolver()).hint({ givens, entries, marks }, { degree, signal })), degree };
  });
}

export function takeBackMistakes(): void {
  inTurn(() => editNow((work) => (solution.value ? withoutMistakes(work, solution.value.cells) : work)));
}

export const chain = computed(() => inferencesOf(step.value?.links ?? []));
export const isLongChain = computed(() => chain.value.length > MOST_LINKS_AT_ONCE);

/** The inference of the chain that the person is at. Undefined while the whole chain is drawn. */
export const linkIndex = signal<number | undefined>(undefined);

chain.subscribe(() => {
  linkIndex.value = isLongChain.value ? 0 : undefined;
});
