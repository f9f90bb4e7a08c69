// Puzzles whose clues are pencil marks.
import { type Board, cellName, filledBoard, type Position } from '../../../board/board.js';
import type { Rule } from '../../../board/rule.js';
import { checkedVariantBoard, refuse } from '../../checked-board.js';
import { unplayed } from '../objects.js';

/** Makes a position's marks into rules. A cell with no marks may hold any value. */
export function withMarksAsGivens({ marks, ...position }: Position): Position {
  const { givens } = position;
  const rules = (marks ?? []).flatMap((values, cell): Rule[] =>
    values.length > 0 && values.length < givens.size && !givens.cells[cell]
      ? [{ kind: 'values', cell, values }]
      : [],
  );
  if (rules.length === 0) return position;
  // A classic grid of marks has entries where it shows one digit under a blank of its puzzle. Those are clues too.
  const clues = givens.rules ? position : unplayed(filledBoard(position));
  return {
    ...clues,
    givens: checkedVariantBoard({ ...clues.givens, rules: [...(givens.rules ?? []), ...rules] }),
  };
}

/** Nine characters a cell: each value in its own place, or `.` or `0` if it is ruled out. */
export function readMarksLine(line: string): Board | undefined {
  if (!/^[\d.]{729}$/.test(line)) return undefined;
  const misplaced = [...line].findIndex(
    (symbol, at) => Number(symbol) > 0 && Number(symbol) !== (at % 9) + 1,
  );
  if (misplaced >= 0) {
    const cell = cellName(Math.floor(misplaced / 9), 9);
    refuse(
      `In this line of pencil marks, the ${line[misplaced]} of ${cell} is not in its own place among the nine.`,
    );
  }
  const marks = (line.match(/.{9}/g) as string[]).map((nine) => [...nine].map(Number).filter(Boolean));
  return checkedVariantBoard({
    size: 9,
    cells: marks.map((values) => (values.length === 1 ? values[0] : 0)),
    rules: marks.flatMap((values, cell): Rule[] =>
      values.length === 1 || values.length === 9 ? [] : [{ kind: 'values', cell, values }],
    ),
  });
}
