// Clues outside the grid, which read a row or a column from their side. Each is an automaton.
import type { Definitions } from '../definition.js';
import { cellSet, sum, whole } from '../fields.js';
import type { AutomatonSpec } from '../tables.js';

/** The 1 and the highest value are the crusts of a sandwich. */
type SandwichState = 'before' | 'after' | [closingCrust: number, sumLeft: number];

function sandwich(sum: number, size: number): AutomatonSpec<SandwichState> {
  return {
    start: 'before',
    next(state, value) {
      const isCrust = value === 1 || value === size;
      if (state === 'before') return isCrust ? [size + 1 - value, sum] : state;
      if (state === 'after') return isCrust ? undefined : state;
      const [closingCrust, sumLeft] = state;
      if (isCrust) return value === closingCrust && sumLeft === 0 ? 'after' : undefined;
      return value <= sumLeft && sumLeft < size * size ? [closingCrust, sumLeft - value] : undefined;
    },
    accept: (state) => state === 'after',
  };
}

function xSum(sum: number, size: number): AutomatonSpec<'start' | [cellsLeft: number, sumLeft: number]> {
  return {
    start: 'start',
    next(state, value) {
      const [cells, total] = state === 'start' ? [value, sum] : state;
      if (cells === 0) return state;
      const [cellsLeft, sumLeft] = [cells - 1, total - value];
      return sumLeft >= cellsLeft && sumLeft <= cellsLeft * size ? [cellsLeft, sumLeft] : undefined;
    },
    accept: (state) => state[0] === 0,
  };
}

function skyscraper(count: number): AutomatonSpec<[highest: number, seen: number]> {
  return {
    start: [0, 0],
    next([highest, seen], value) {
      if (value <= highest) return [highest, seen];
      return seen < count ? [value, seen + 1] : undefined;
    },
    accept: ([, seen]) => seen === count,
  };
}

export const outsideRules: Definitions<'sandwich' | 'x-sum' | 'skyscraper'> = {
  sandwich: {
    fields: { cells: cellSet, sum },
    label: ({ sum }) => `${sum} sandwich`,
    statement: () =>
      'A sandwich clue is the sum of the digits between the lowest and the highest in its line.',
    compile: ({ cells, sum }, list) => list.automatonFrom(cells, `sandwich ${sum}`, sandwich(sum, list.size)),
  },
  'x-sum': {
    fields: { cells: cellSet, sum },
    label: ({ sum }) => `${sum} X-sum`,
    statement: () => 'An X-sum is the sum of the first X digits from its side, where X is the first.',
    compile: ({ cells, sum }, list) => list.automatonFrom(cells, `x-sum ${sum}`, xSum(sum, list.size)),
  },
  skyscraper: {
    fields: { cells: cellSet, count: whole(0) },
    label: ({ count }) => `${count} skyscraper clue`,
    statement: () =>
      'A skyscraper clue counts the digits that are higher than all before them, from its side.',
    compile: ({ cells, count }, list) => list.automatonFrom(cells, `skyscraper ${count}`, skyscraper(count)),
  },
};
