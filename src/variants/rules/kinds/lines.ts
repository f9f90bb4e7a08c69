// Lines whose values are compared with each other.
import { allValues } from '../../../board/value-masks.js';
import { cellsFrom } from '../../houses.js';
import type { ConstraintList } from '../constraint-list.js';
import type { Definitions } from '../definition.js';
import { cell, cellSet, listOf, path, whole } from '../fields.js';

/** Reads the two ends of a line first. They must be `gap` apart, and then they decide which other values fit. */
function compileEnds(
  list: ConstraintList,
  cells: readonly number[],
  key: string,
  gap: number,
  fits: (value: number, low: number, high: number) => boolean,
): void {
  const endsFirst = [cells[0], cells[cells.length - 1], ...cells.slice(1, -1)];
  list.automatonFrom<number[]>(endsFirst, `${key} ${gap}`, {
    start: [],
    next(ends, value) {
      if (ends.length === 0) return [value];
      if (ends.length === 2) return fits(value, ends[0], ends[1]) ? ends : undefined;
      return Math.abs(ends[0] - value) >= gap
        ? [Math.min(ends[0], value), Math.max(ends[0], value)]
        : undefined;
    },
    accept: () => true,
  });
}

/** 0 for a low value, 1 for a middle one and 2 for a high one. */
function thirdOf(value: number, size: number): number {
  return Math.floor(((value - 1) * 3) / size);
}

export const lineRules: Definitions<
  | 'thermo'
  | 'slow-thermo'
  | 'whisper'
  | 'renban'
  | 'nabner'
  | 'palindrome'
  | 'between'
  | 'lockout'
  | 'entropic'
  | 'modular'
> = {
  thermo: {
    fields: { cells: path },
    label: () => 'thermometer',
    statement: () => 'Digits on a thermometer rise from its bulb.',
    compile: ({ cells }, list) =>
      list.pairsAlong(
        cells,
        list.table('less', (a, b) => a < b),
      ),
  },
  'slow-thermo': {
    fields: { cells: path },
    label: () => 'slow thermometer',
    statement: () => 'Digits on a slow thermometer rise or stay the same from its bulb.',
    compile: ({ cells }, list) =>
      list.pairsAlong(
        cells,
        list.table('at most', (a, b) => a <= b),
      ),
  },
  whisper: {
    fields: { cells: path, gap: whole(0) },
    label: () => 'whisper line',
    statement: ({ gap }) => `Neighbours on a whisper line differ by at least ${gap}.`,
    compile: ({ cells, gap }, list) =>
      list.pairsAlong(
        cells,
        list.table(`gap ${gap}`, (a, b) => Math.abs(a - b) >= gap),
      ),
  },
  renban: {
    fields: { cells: cellSet },
    label: () => 'renban line',
    statement: () => 'A renban line holds consecutive digits, in any order, with no repeat.',
    compile({ cells }, list) {
      const shifts = cellsFrom(0, 1, list.size - cells.length + 1);
      const runs = shifts.map((shift) => allValues(cells.length) << shift);
      if (runs.length > 0) list.valueSets(cells, runs);
      else list.values(cells[0], 0);
    },
  },
  nabner: {
    fields: { cells: cellSet },
    label: () => 'nabner line',
    statement: () => 'No two digits on a nabner line are equal or consecutive.',
    compile({ cells }, list) {
      if (cells.length > list.size) list.values(cells[0], 0);
      else
        list.pairsAlong(
          cells,
          list.table('gap 2', (a, b) => Math.abs(a - b) >= 2),
          cells.length,
        );
    },
  },
  palindrome: {
    fields: { cells: path },
    label: () => 'palindrome',
    statement: () => 'A palindrome reads the same both ways.',
    compile({ cells }, list) {
      const equal = list.table('equal', (a, b) => a === b);
      for (let index = 0; index < cells.length >> 1; index++) {
        list.pair(cells[index], cells[cells.length - 1 - index], equal);
      }
    },
  },
  between: {
    fields: { cells: listOf(cell, 2) },
    label: () => 'between line',
    statement: () => 'Digits on a between line lie strictly between those in its two circles.',
    compile: ({ cells }, list) =>
      compileEnds(list, cells, 'between', 0, (value, low, high) => value > low && value < high),
  },
  lockout: {
    fields: { cells: listOf(cell, 2), gap: whole(0) },
    label: () => 'lockout line',
    statement: ({ gap }) =>
      `The diamonds of a lockout line differ by at least ${gap}, and its other digits lie strictly outside their range.`,
    compile: ({ cells, gap }, list) =>
      compileEnds(list, cells, 'lockout', gap, (value, low, high) => value < low || value > high),
  },
  entropic: {
    fields: { cells: path },
    label: () => 'entropic line',
    statement: () => 'Any three digits in a row on an entropic line are one low, one middle and one high.',
    compile: ({ cells }, list) =>
      list.pairsAlong(
        cells,
        list.table('thirds', (a, b) => thirdOf(a, list.size) !== thirdOf(b, list.size)),
        2,
      ),
  },
  modular: {
    fields: { cells: path, modulus: whole(1) },
    label: () => 'modular line',
    statement: ({ modulus }) =>
      `Any ${modulus} digits in a row on a modular line leave different remainders when divided by ${modulus}.`,
    compile: ({ cells, modulus }, list) =>
      list.pairsAlong(
        cells,
        list.table(`modulus ${modulus}`, (a, b) => (a - b) % modulus !== 0),
        modulus - 1,
      ),
  },
};
