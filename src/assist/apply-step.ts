import { filledBoard, type Position } from '../board/board.js';
import { checkedCandidate } from '../board/validate.js';
import { maskOf, valuesOf } from '../board/value-masks.js';
import { itemsOf } from '../core/validate.js';
import { CandidateGrid } from '../logic/grid/candidate-grid.js';
import type { Ruleset } from '../logic/rules/ruleset.js';
import type { Step } from '../logic/step.js';
import { type Puzzle, parsePosition } from '../text/parse.js';

/** The position after a step. Placements become entries, and a cell that loses a candidate gets pencil marks. */
export function applyStep(
  before: Puzzle | Position,
  step: Pick<Step, 'placements' | 'eliminations'>,
): Position {
  return positionAfter(parsePosition(before), step);
}

export function positionAfter(
  position: Position,
  step: Pick<Step, 'placements' | 'eliminations'>,
  ruleset?: Ruleset,
): Position {
  const { givens } = position;
  const [placements, eliminations] = (['placements', 'eliminations'] as const).map((list) =>
    itemsOf(`step.${list}`, step?.[list]).map((candidate) => checkedCandidate(candidate, givens.size)),
  );
  const grid = CandidateGrid.of(filledBoard(position), ruleset);
  const entries = [...position.entries];
  const noted = entries.map((_, cell) => maskOf(position.marks?.[cell] ?? []));
  for (const { cell, value } of placements) {
    if (!givens.cells[cell]) entries[cell] = value;
    grid.place(cell, value);
  }
  for (const { cell, value } of eliminations) {
    noted[cell] ||= grid.candidates[cell];
    grid.eliminate(cell, value);
  }
  const marks = noted.map((mask, cell) => valuesOf(mask & grid.candidates[cell]));
  return noted.some(Boolean) ? { givens, entries, marks } : { givens, entries };
}
