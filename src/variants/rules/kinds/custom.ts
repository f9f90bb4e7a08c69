// Rules of one's own, given as tables. custom-rules.ts builds them from functions.
import { bitOf } from '../../../board/value-masks.js';
import { MAX_STATES, MAX_SUM } from '../../constraints/constraint.js';
import type { Definitions } from '../definition.js';
import { listOf, optional, path, text, whole } from '../fields.js';

/** Keeps the largest weighted sum, of 1,250 cells that hold 25, below `MAX_SUM`. */
const MAX_WEIGHT = 10_000;

const name = optional(text);

export const customRules: Definitions<'pair-table' | 'weighted-sum' | 'automaton'> = {
  'pair-table': {
    fields: { cells: path, allowed: listOf(listOf(whole(1), 2, 2), 0), name },
    label: ({ name }) => name ?? 'pair table',
    statement: ({ name = 'Pair table' }) => `${name}: each digit and the next must be an allowed pair.`,
    compile({ cells, allowed }, list) {
      const table = new Array<number>(list.size).fill(0);
      for (const [first, second] of allowed) table[first - 1] |= bitOf(second);
      list.pairsAlong(cells, table);
    },
  },
  'weighted-sum': {
    fields: {
      cells: path,
      weights: listOf(whole(-MAX_WEIGHT, MAX_WEIGHT), 1),
      sum: whole(-MAX_SUM, MAX_SUM),
      name,
    },
    problem: ({ cells, weights }) => cells.length !== weights.length && 'needs as many weights as cells',
    label: ({ name, sum }) => name ?? `weighted sum of ${sum}`,
    statement: ({ name = 'Weighted sum', weights, sum }) =>
      `${name}: the digits, multiplied in order by ${weights.join(', ')}, add up to ${sum}.`,
    compile: ({ cells, weights, sum }, list) => list.sum(cells, sum, weights),
  },
  automaton: {
    fields: {
      cells: path,
      transitions: listOf((row, size) => listOf(whole(-1, MAX_STATES), size, size)(row, size), 1, MAX_STATES),
      accepting: listOf(whole(0, MAX_STATES), 0, MAX_STATES),
      name,
    },
    problem({ transitions, accepting }) {
      const unknown = [...transitions.flat(), ...accepting].find((state) => state >= transitions.length);
      return unknown !== undefined && `names state ${unknown}, which has no row in "transitions"`;
    },
    label: ({ name }) => name ?? 'automaton',
    statement: ({ name = 'Automaton' }) =>
      `${name}: the digits, read in order, must be an accepted sequence.`,
    compile: ({ cells, transitions, accepting }, list) => list.automaton(cells, { transitions, accepting }),
  },
};
