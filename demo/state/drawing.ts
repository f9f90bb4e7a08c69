// Gathers what the tools have to show into one look for each cell.
import { computed } from '@preact/signals';
import { claimsOf, linksBehind } from '../model/chain.js';
import { looksOf } from '../model/looks.js';
import { smallDigitsOf } from '../model/small-digits.js';
import { digitsOf } from '../model/work.js';
import { chain, hint, linkIndex, step } from './hints.js';
import { pen, showsCandidates } from './pens.js';
import { scene, work } from './session.js';
import { isSetting, trueCandidates } from './setting.js';
import { faults, pointedOut, suspectChanges, toCompare, undecided } from './suspects.js';
import { consideredCells } from './sweeps.js';
import { showsSolution, solution } from './verdict.js';

/** The cells whose digit is not the solution's. */
const mistakes = computed(() =>
  digitsOf(scene.value).flatMap((value, cell) =>
    value && solution.value && value !== solution.value.cells[cell] ? [cell] : [],
  ),
);

export const isSolved = computed(
  () => !!solution.value && mistakes.value.length === 0 && digitsOf(scene.value).every(Boolean),
);

/** The hint's arrows: those of the link that the person is at, and those that lead up to it. */
export const arrows = computed(() => {
  const index = linkIndex.value;
  if (index === undefined || !chain.value[index]) return { current: step.value?.links ?? [] };
  return { current: chain.value[index], earlier: linksBehind(chain.value, index) };
});

export const smallDigits = computed(() => {
  const candidates = showsCandidates.value;
  // Among the candidates, struck ones are clutter, unless the pen can bring them back.
  const strikes = !candidates || pen.value === 'strike' || isSetting.value;
  const only = trueCandidates.result?.complete ? trueCandidates.result.candidates : undefined;
  return smallDigitsOf(scene.value, work.value.notes, { candidates, strikes, only });
});

export const looks = computed(() => {
  const { current, earlier } = arrows.value;
  const hinted = earlier ? claimsOf(current).flatMap(({ cells }) => cells) : (hint.result?.cells ?? []);
  const isMistake = hint.result?.kind === 'mistake';
  return looksOf(scene.value, {
    small: smallDigits.value,
    showsCandidates: showsCandidates.value,
    pointed: [
      ...hinted,
      ...consideredCells.value,
      ...undecided.value,
      ...pointedOut.value,
      ...(faults.result?.conflict ?? []),
    ],
    wrong: [...(isMistake ? hinted : []), ...(showsSolution.value ? mistakes.value : [])],
    repairs: suspectChanges.value,
    toCompare: toCompare.value,
    step: step.value,
    claims: earlier && claimsOf([...earlier, ...current]),
    solution: showsSolution.value ? solution.value?.cells : undefined,
  });
});
