// Rules that say which values cells hold, or where a value is.
import { symbolOf } from '../../../board/symbols.js';
import { allValues, maskOf } from '../../../board/value-masks.js';
import { listed } from '../../../core/english.js';
import { variantGeometryOf } from '../../houses.js';
import type { Definitions, Notation } from '../definition.js';
import { cell, cellSet, distinctCells, listOf, path, whole } from '../fields.js';
import { maskWhere } from '../tables.js';

/** Whether the values are all the odd ones or all the even ones, which have a drawing of their own. */
export function parityOf(values: readonly number[], size: number): 'odd' | 'even' | undefined {
  const mask = maskOf(values);
  if (mask === maskWhere(size, (value) => value % 2 === 1)) return 'odd';
  return mask === maskWhere(size, (value) => value % 2 === 0) ? 'even' : undefined;
}

function symbolsOf(values: readonly number[], board: Notation): string[] {
  return values.map((value) => symbolOf(value, board));
}

const VALUE_STATEMENTS = {
  odd: 'A grey circle holds an odd digit.',
  even: 'A grey square holds an even digit.',
  marks: 'A cell with given pencil marks holds one of them.',
};

export const cellRules: Definitions<'values' | 'quadruple' | 'clone' | 'index'> = {
  values: {
    fields: { cell, values: listOf(whole(1), 0) },
    label({ values }, board) {
      const parity = parityOf(values, board.size);
      return parity
        ? `${parity} cell`
        : `cell marked ${listed(symbolsOf(values, board), 'or') || 'with no digit'}`;
    },
    statement: ({ values }, { size }) => VALUE_STATEMENTS[parityOf(values, size) ?? 'marks'],
    compile: ({ cell, values }, list) => list.values(cell, maskOf(values)),
  },
  quadruple: {
    fields: { cells: distinctCells(4, 4), values: listOf(whole(1), 1, 4) },
    label: ({ values }, board) => `quadruple ${symbolsOf(values, board).join(' ')}`,
    statement: () => 'The digits in a circle on a corner appear in the four cells around it.',
    compile: ({ cells, values }, list) =>
      list.automatonFrom(cells, `quadruple ${values}`, {
        start: values,
        next: (missing, value) => missing.filter((_, index) => index !== missing.indexOf(value)),
        accept: (missing) => missing.length === 0,
      }),
  },
  clone: {
    fields: { cells: path, twins: path },
    problem: ({ cells, twins }) => cells.length !== twins.length && 'needs as many twins as cells',
    label: () => 'clone',
    statement: () => 'Cloned cells with the same letter hold the same digit.',
    compile({ cells, twins }, list) {
      const equal = list.table('equal', (a, b) => a === b);
      cells.forEach((cell, index) => void list.pair(cell, twins[index], equal));
    },
  },
  index: {
    fields: { cell, cells: cellSet, value: whole(1) },
    problem: ({ cells }, { size }) => cells.length > size && `may have at most ${size} cells`,
    label: ({ value }, board) => `index of ${symbolOf(value, board)}`,
    statement: () =>
      'If an index cell holds X, the small digit in its corner is in the Xth cell of its row (↔), column (↕) or box (□).',
    compile({ cell, cells, value }, list) {
      const { housesOf } = variantGeometryOf(list.board);
      // In one house the value has only one place, so its place also decides the index.
      const isOneHouse = housesOf[cells[0]].some((house) =>
        cells.every((other) => housesOf[other].includes(house)),
      );
      if (cells.length < list.size) list.values(cell, allValues(cells.length));
      cells.forEach((target, at) => {
        const fits = (index: number, held: number): boolean =>
          index === at + 1 ? held === value : !isOneHouse || held !== value;
        list.pair(cell, target, list.table(`index ${at} ${value} ${isOneHouse}`, fits));
      });
    },
  },
};
