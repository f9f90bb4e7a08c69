// Compares a player's entries and pencil marks with the solution.
import type { Position } from '../board/board.js';
import { maskOf, valuesOf } from '../board/value-masks.js';
import { LogicGrid } from './grid/logic-grid.js';
import type { StepWords } from './sentences/step-words.js';

/** A wrong entry, or pencil marks that lack the cell's true value. Neither reveals that value. */
export type Mistake = { kind: 'entry'; cell: number; value: number } | { kind: 'marks'; cell: number };

/** Wrong entries, or if there are none, wrong marks: a wrong entry would make the marks around it wrong too. */
export function mistakesOf({ givens, entries, marks }: Position, solution: readonly number[]): Mistake[] {
  const open = [...givens.cells.keys()].filter((cell) => !givens.cells[cell]);
  const wrong = open.filter((cell) => entries[cell] && entries[cell] !== solution[cell]);
  if (wrong.length > 0) return wrong.map((cell) => ({ kind: 'entry', cell, value: entries[cell] }));
  const lacking = open.filter(
    (cell) => !entries[cell] && marks?.[cell].length && !marks[cell].includes(solution[cell]),
  );
  return lacking.map((cell) => ({ kind: 'marks', cell }));
}

export function mistakesText(mistakes: readonly Mistake[], words: StepWords): string {
  const cells = words.cells(mistakes.map(({ cell }) => cell));
  const [first] = mistakes;
  if (first.kind === 'marks') return words.hints.say('wrong-marks', { cells });
  if (mistakes.length > 1) return words.hints.say('wrong-entries', { cells });
  return words.hints.say('wrong-entry', { value: words.value(first.value), cell: cells });
}

/** A cell with no marks has every candidate that its peers allow. Marks that a peer rules out are dropped. */
export function gridOf({ givens, entries, marks }: Position): LogicGrid {
  const grid = LogicGrid.of(givens);
  entries.forEach((value, cell) => {
    if (value) grid.place(cell, value);
  });
  marks?.forEach((noted, cell) => {
    if (noted.length === 0) return;
    for (const value of valuesOf(grid.candidates[cell] & ~maskOf(noted))) grid.eliminate(cell, value);
  });
  return grid;
}
