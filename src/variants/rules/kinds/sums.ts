// Rules that add values up.
import { regionCellsOf, type Shape } from '../../houses.js';
import type { Definitions } from '../definition.js';
import { cell, cellSet, distinctCells, listOf, optional, path, sum } from '../fields.js';
import { needsRegions } from './houses.js';

/** Cuts a line wherever it passes from one region into another. */
export function stretchesOf(cells: readonly number[], shape: Shape): number[][] {
  const regions = regionCellsOf(shape);
  const stretches: number[][] = [];
  let region: readonly number[] | undefined;
  for (const cell of cells) {
    if (!region?.includes(cell)) {
      region = regions.find((members) => members.includes(cell));
      stretches.push([]);
    }
    stretches[stretches.length - 1].push(cell);
  }
  return stretches;
}

export const sumRules: Definitions<
  'cage' | 'sum' | 'little-killer' | 'arrow' | 'double-arrow' | 'zipper' | 'region-sum'
> = {
  cage: {
    fields: { cells: cellSet, sum: optional(sum) },
    label: ({ sum }) => (sum === undefined ? 'cage' : `${sum} cage`),
    statement: () =>
      'Digits in a dashed cage do not repeat, and add up to the number in its corner if it has one.',
    compile({ cells, sum }, list) {
      list.different(cells);
      if (sum !== undefined) list.sum(cells, sum);
    },
  },
  sum: {
    fields: { cells: path, sum },
    label: ({ sum }) => `sum of ${sum}`,
    statement: () => 'Digits in a dotted cage add up to the number after its Σ, and may repeat.',
    compile: ({ cells, sum }, list) => list.sum(cells, sum),
  },
  'little-killer': {
    fields: { cells: cellSet, sum },
    label: ({ sum }) => `${sum} little killer`,
    statement: () =>
      'A number with an arrow outside the grid is the sum of the diagonal it points along. Digits may repeat.',
    compile: ({ cells, sum }, list) => list.sum(cells, sum),
  },
  arrow: {
    fields: { bulb: distinctCells(1, 4), cells: path },
    label: ({ bulb }) => (bulb.length > 1 ? `arrow with a ${bulb.length}-digit pill` : 'arrow'),
    statement: ({ bulb }) =>
      `Digits on an arrow add up to the ${bulb.length > 1 ? 'number that its pill spells' : 'digit in its circle'}.`,
    compile({ bulb, cells }, list) {
      const placeValues = bulb.map((_, index) => -(10 ** (bulb.length - 1 - index)));
      list.sum([...cells, ...bulb], 0, [...cells.map(() => 1), ...placeValues]);
    },
  },
  'double-arrow': {
    fields: { cells: listOf(cell, 2) },
    label: () => 'double arrow',
    statement: () => 'The two circles of a double arrow add up to the same as the digits between them.',
    compile: ({ cells }, list) => list.equalSums(cells.slice(1, -1), [cells[0], cells[cells.length - 1]]),
  },
  zipper: {
    fields: { cells: path },
    label: () => 'zipper line',
    statement: () =>
      'On a zipper line, pairs equally far from the middle have one sum, which is the middle digit if there is one.',
    compile({ cells }, list) {
      const half = cells.length >> 1;
      const pairs = cells.slice(0, half).map((cell, index) => [cell, cells[cells.length - 1 - index]]);
      const middle = cells.length % 2 ? [cells[half]] : pairs.pop();
      for (const pair of pairs) list.equalSums(pair, middle as number[]);
    },
  },
  'region-sum': {
    fields: { cells: path },
    problem: needsRegions,
    label: () => 'region sum line',
    statement: () => 'Box borders cut a region sum line into parts that all have the same sum.',
    compile({ cells }, list) {
      // The shortest stretch bounds the sum most tightly, so the others are compared with it.
      const [shortest, ...others] = stretchesOf(cells, list.board).sort(
        (one, other) => one.length - other.length,
      );
      for (const stretch of others) list.equalSums(stretch, shortest);
    },
  },
};
