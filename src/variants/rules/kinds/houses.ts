// Rules that only forbid repeats.
import type { Board } from '../../../board/board.js';
import type { Rule } from '../../../board/rule.js';
import { extraHousesOf } from '../../houses.js';
import type { ConstraintList } from '../constraint-list.js';
import type { Definitions } from '../definition.js';
import { cellSet, oneOf } from '../fields.js';

function compileHouses(rule: Rule, list: ConstraintList): void {
  for (const { cells } of extraHousesOf(rule, list.board)) list.house(cells);
}

export function needsRegions(_: Rule, { regions }: Board): string | false {
  return regions === null && 'needs boxes or regions, and a Latin square has none';
}

/** Calls `visit` for each two cells that are `rows` down and `columns` across from each other. */
export function forEachMove(
  size: number,
  rows: number,
  columns: number,
  visit: (from: number, to: number) => void,
): void {
  for (let row = 0; row + rows < size; row++) {
    for (let column = Math.max(0, -columns); column < Math.min(size, size - columns); column++) {
      visit(row * size + column, (row + rows) * size + column + columns);
    }
  }
}

/** Each move goes down by `rows`, and to the left or the right by `columns`. */
function differByMove(list: ConstraintList, rows: number, columns: number): void {
  for (const across of [columns, -columns]) {
    forEachMove(list.size, rows, across, (from, to) => list.different([from, to]));
  }
}

export const houseRules: Definitions<
  'different' | 'diagonal' | 'windoku' | 'disjoint-groups' | 'anti-knight' | 'anti-king'
> = {
  different: {
    fields: { cells: cellSet },
    label: () => 'extra region',
    statement: () => 'Digits do not repeat in a shaded region.',
    compile: ({ cells }, list) => (cells.length === list.size ? list.house(cells) : list.different(cells)),
  },
  diagonal: {
    fields: { direction: oneOf('falling', 'rising') },
    label: ({ direction }) => `${direction} diagonal`,
    statement: () => 'Digits do not repeat on a marked diagonal.',
    compile: compileHouses,
  },
  windoku: {
    fields: {},
    problem: (_, { size }) => size !== 9 && 'needs a 9×9',
    label: () => 'windoku rule',
    statement: () => 'Digits do not repeat in any of the four shaded 3×3 windows.',
    compile: compileHouses,
  },
  'disjoint-groups': {
    fields: {},
    problem: needsRegions,
    label: () => 'disjoint groups rule',
    statement: () => 'Cells at the same place in their boxes hold different digits.',
    compile: compileHouses,
  },
  'anti-knight': {
    fields: {},
    label: () => 'anti-knight rule',
    statement: () => "Cells a knight's move apart hold different digits.",
    compile(_, list) {
      differByMove(list, 1, 2);
      differByMove(list, 2, 1);
    },
  },
  'anti-king': {
    fields: {},
    label: () => 'anti-king rule',
    statement: () => "Cells a king's move apart hold different digits.",
    // The king's other moves stay in a row or a column.
    compile: (_, list) => differByMove(list, 1, 1),
  },
};
