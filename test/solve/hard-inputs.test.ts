// Inputs on which other solvers hang or mislead. Each stands for a kind of fault.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { permute } from '../../src/board/permute.js';
import { count, solutions, solve } from '../../src/entries/main.js';
import { solveTask } from '../../src/solve/calls.js';
import { webAssemblyEngines } from '../../src/solve/engines/webassembly.js';
import { NORVIG_IMPOSSIBLE, randoms } from '../support/puzzles.js';
import { boardOf, isSolutionOf, lineOf } from '../support/reference.js';

const NORVIG_SPARSE = '.....6....59.....82....8....45........3........6..3.54...325..6..................';

test.each([
  ['a clash in a sparse grid', '11'.padEnd(81, '.'), 0],
  [
    'a clash in a dense grid',
    '.99..5.1.85.4....2432......1...69.83.9.....6.62.71...9......1945....4.37.4.3..6..',
    0,
  ],
  ['several clashes', '.........7.6.....6..........7..7...38.......523..9..7..5.7.....3.....7....7..9...', 0],
  ['a full but wrong grid', '1'.repeat(81), 0],
  ['an impossible grid with no clash', NORVIG_IMPOSSIBLE, 0],
  ['an empty 4×4', '.'.repeat(16), 288],
  ['many answers', '31...9......18........3...5.....4....21.....4..6..79...4.3.8..2.......7..9...6...', 2718],
  ['two answers at 4×4', '.....1..1.43.31.', 2],
  [
    'a dropped given',
    '........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58',
    26,
  ],
])('%s', (_, puzzle, expected) => {
  expect(count(puzzle)).toMatchObject({ count: expected, complete: true });
  expect(solve(puzzle).status).toBe(expected ? 'multiple' : 'none');
});

test('clashing givens are named', () => {
  expect(solve('11'.padEnd(81, '.')).clashes).toMatchObject([{ value: 1, cells: [0, 1] }]);
  expect(solve(NORVIG_IMPOSSIBLE).clashes).toEqual([]);
});

describe.each([
  ['impossible', NORVIG_IMPOSSIBLE, 'none'],
  ['sparse', NORVIG_SPARSE, 'multiple'],
  ['empty', '.'.repeat(81), 'multiple'],
])('an %s grid, however it is disguised,', (_, line, status) => {
  test('is settled within a few slices of work', () => {
    fc.assert(
      fc.property(randoms, (random) => {
        const task = solveTask(webAssemblyEngines, permute(boardOf(line), random));
        let step = task.next();
        for (let slices = 0; !step.done && slices < 100; slices++) step = task.next();
        expect(step).toMatchObject({ done: true, value: { status } });
      }),
      { numRuns: 50 },
    );
  });
});

test('no solution is repeated when another engine takes over a sparse grid', () => {
  fc.assert(
    fc.property(randoms, (random) => {
      const puzzle = permute(boardOf(NORVIG_SPARSE), random);
      const found = [...solutions(puzzle, { limit: 300 })];
      expect(new Set(found.map(lineOf)).size).toBe(300);
      expect(found.every((solution) => isSolutionOf(puzzle, solution))).toBe(true);
    }),
    { numRuns: 20 },
  );
});
