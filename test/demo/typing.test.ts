import { afterAll, beforeEach, expect, test } from 'vitest';
import { blankBoard, untouched, workOn } from '../../demo/model/work.js';
import { chosenPen, selected, typeDigit } from '../../demo/state/input.js';
import { open, undo, work } from '../../demo/state/session.js';
import { solver } from '../../demo/state/solver.js';

beforeEach(() => {
  open(workOn(untouched(blankBoard({ rows: 4, columns: 4 })), 'Typed'));
  selected.value = 0;
});
afterAll(() => solver.close());

const type = (keys, gapMs = 100) => [...keys].map((key, index) => typeDigit(key, index * gapMs));

test.each([
  ['16', 100, 16],
  ['10', 100, 10],
  ['17', 100, 7],
  ['16', 5000, 6],
  ['116', 100, 6],
  ['g', 100, 16],
])('typing %s, %i ms apart, writes %i', (keys, gapMs, value) => {
  type(keys, gapMs);
  expect(work.value.givens.cells[0]).toBe(value);
});

test('two digits are one step to undo', () => {
  type('512');
  undo();
  expect(work.value.givens.cells[0]).toBe(5);
});

test('a move parts two digits', () => {
  type('1');
  selected.value = 1;
  type('2');
  expect(work.value.givens.cells.slice(0, 2)).toEqual([1, 2]);
});

test('the first of two digits leaves no pencil mark behind, and takes none away', () => {
  chosenPen.value = 'mark';
  type('12');
  expect(work.value.marks[0]).toEqual([12]);
  type('1');
  type('3', 0);
  expect(work.value.marks[0]).toEqual([12, 13]);
});
