// The rule that a setter is entering, and the edits that add and remove rules.
import { computed, signal } from '@preact/signals';
import type { Board } from 'dancing-grid';
import { cellsOfRule, drawRules } from 'dancing-grid/drawings';
import { withGivens } from '../model/edits.js';
import { selected } from '../state/pens.js';
import { edit, givens } from '../state/session.js';
import { isSetting, picked, togglePicked } from '../state/setting.js';
import { TOOLS, withoutRule } from './tools.js';

export const drawing = computed(() => drawRules(givens.value));

export const tool = signal(TOOLS[0]);
export const clue = signal('');

/** The indexes of the rules that are drawn on the selected cell. */
export const rulesOnSelected = computed(() =>
  (givens.value.rules ?? []).flatMap((rule, index) =>
    cellsOfRule(rule).includes(selected.value ?? -1) ? [index] : [],
  ),
);

export function clearDraft(): void {
  picked.value = [];
  clue.value = '';
}

isSetting.subscribe(clearDraft);

function changePuzzle(change: (board: Board) => Board): Promise<void> {
  return edit((work) => withGivens(work, change(work.givens)));
}

/** A rule that is refused leaves its cells and its clue as they are, to be mended. */
export function addRule(): void {
  const [{ apply }, cells, typed] = [tool.value, picked.value, clue.value];
  changePuzzle((board) => {
    const next = apply(board, cells, typed);
    clearDraft();
    return next;
  });
}

export function removeRule(index: number): void {
  const rule = givens.value.rules?.[index];
  changePuzzle((board) => (board.rules?.[index] === rule ? withoutRule(board, index) : board));
}

/** A key in the grid, with the Rules pen. Returns whether it meant anything. */
export function pressSetterKey(key: string): boolean {
  const lastRule = rulesOnSelected.value.at(-1);
  if (key === ' ') togglePicked(selected.value ?? 0);
  else if (key === 'Enter') addRule();
  else if (key === 'Escape') clearDraft();
  else if (key === 'Backspace' && clue.value) clue.value = clue.value.slice(0, -1);
  else if (key === 'Backspace' && picked.value.length > 0) picked.value = picked.value.slice(0, -1);
  else if ((key === 'Backspace' || key === 'Delete') && lastRule !== undefined) removeRule(lastRule);
  else if (tool.value.clue && /^[\da-z,]$/i.test(key)) clue.value += key;
  else return false;
  return true;
}
