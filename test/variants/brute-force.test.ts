import { expect, test } from 'vitest';
import { automaton, count, pairTable, solutions, solve, weightedSum } from '../../src/entries/variants.js';
import { randomVariant } from '../support/random-variants.js';
import {
  bruteForceSolutions,
  GLOBAL_KINDS,
  isVariantSolution,
  LOCAL_KINDS,
} from '../support/variant-checker.js';

const SEED = 1000 * Number(process.env.FUZZ_SEED ?? 0);
const RUNS = Number(process.env.FUZZ_RUNS ?? 1);
const KINDS = [...LOCAL_KINDS, ...GLOBAL_KINDS].filter((kind) => kind !== 'windoku');

test.each(KINDS)('puzzles that mix %s with other rules have the solutions that brute force finds', (kind) => {
  let solvable = 0;
  for (let run = 0; run < 12 * RUNS; run++) {
    const puzzle = randomVariant((SEED + KINDS.indexOf(kind)) * 100_003 + run, run % 12 ? 4 : 6, kind);
    const expected = bruteForceSolutions(puzzle).map(String).sort();
    const found = [...solutions(puzzle)].map(({ cells }) => String(cells)).sort();
    expect(found, JSON.stringify(puzzle)).toEqual(expected);
    expect(count(puzzle)).toMatchObject({ count: expected.length, complete: true });
    solvable += Number(expected.length > 0);
  }
  // These leave no small grid a solution, except by chance.
  if (!/^(all-|anti-king|non-)/.test(kind)) expect(solvable).toBeGreaterThan(2);
});

test.each(GLOBAL_KINDS.filter((kind) => kind !== 'diagonal'))(
  'a 9×9 with %s is solved as the checker demands',
  (kind) => {
    const puzzle = { size: 9, rules: [{ kind }] };
    const { solution } = solve(puzzle, { first: true });
    expect(isVariantSolution(puzzle, solution.cells)).toBe(true);
    expect(isVariantSolution(puzzle, solve({ size: 9 }, { first: true }).solution.cells)).toBe(false);
  },
);

test.each([4, 5, 7, 11, 16, 23, 25])('a Latin square and a jigsaw of size %i are solved', (size) => {
  // The rows, with one cell swapped between the first two.
  const regions = Array.from({ length: size * size }, (_, cell) => Math.floor(cell / size));
  [regions[1], regions[size]] = [1, 0];
  for (const puzzle of [
    { size, regions: null },
    { size, regions },
  ]) {
    expect(isVariantSolution(puzzle, solve(puzzle, { first: true }).solution.cells)).toBe(true);
  }
});

test('rules built from functions say what the functions say, and are plain data', () => {
  const options = { size: 4 };
  const rules = [
    pairTable([0, 5, 6], (a, b) => a + b !== 5 && a !== 2 * b, options),
    weightedSum([8, 13], (_, index) => 2 - 3 * index, 3),
    // The product has no upper bound, so only the length of the line ends the search for states.
    automaton(
      [3, 7, 14],
      { start: 1, next: (product, value) => product * value, accept: (product) => product % 6 === 0 },
      options,
    ),
  ];
  const expected = bruteForceSolutions({ size: 4 }).filter(
    (grid) =>
      [
        [0, 5],
        [5, 6],
      ].every(([a, b]) => grid[a] + grid[b] !== 5 && grid[a] !== 2 * grid[b]) &&
      2 * grid[8] - grid[13] === 3 &&
      (grid[3] * grid[7] * grid[14]) % 6 === 0,
  );
  expect(expected.length).toBeGreaterThan(0);
  expect(count(JSON.stringify({ size: 4, rules })).count).toBe(expected.length);
});

test('an automaton with too many states is refused', () => {
  const spec = { start: 0, next: (number, value) => number * 10 + value, accept: () => true };
  expect(() => automaton([0, 1, 2, 3, 4, 5, 6], spec)).toThrow(/at most 32768 states/);
});
