import { expect, test } from 'vitest';
import { applyStep, explain, hint, parsePosition } from '../../src/entries/assist.js';
import { toSvg } from '../../src/entries/svg.js';
import { deepFreeze } from '../support/assist.js';
import { isSolutionOf } from '../support/reference.js';

const NEEDS_SKYSCRAPER = '1...9.342.....6...24.......61...92.3..86.31..9.41...56.......17...8.....481.3...5';

test('hints, applied one by one, retrace the explanation, and each can be drawn', () => {
  const { steps } = explain(NEEDS_SKYSCRAPER);
  expect(steps.some((step) => step.eliminations.length > 0)).toBe(true);
  let position = parsePosition(NEEDS_SKYSCRAPER);
  for (const step of steps) {
    expect(hint(position).step).toEqual(step);
    expect(toSvg(position, { step })).toContain(step.title);
    position = applyStep(deepFreeze(position), step);
  }
  const { givens, entries } = position;
  expect(isSolutionOf(givens, { cells: givens.cells.map((given, cell) => given || entries[cell]) })).toBe(
    true,
  );
});

test('marks only the cells that lose a candidate, and keeps old marks up to date', () => {
  const marked = applyStep('1...............', { placements: [], eliminations: [{ cell: 1, value: 2 }] });
  expect(marked.marks.slice(0, 3)).toEqual([[], [3, 4], []]);
  const placed = applyStep(marked, { placements: [{ cell: 2, value: 3 }], eliminations: [] });
  expect(placed.marks.slice(0, 3)).toEqual([[], [4], []]);
  expect(placed.entries.slice(0, 3)).toEqual([0, 0, 3]);
});

test.each([undefined, { placements: [] }, { placements: [{ cell: 16, value: 1 }], eliminations: [] }])(
  'refuses the step %j',
  (step) => {
    expect(() => applyStep('1...............', step)).toThrow(
      expect.objectContaining({ code: 'bad-option' }),
    );
  },
);
