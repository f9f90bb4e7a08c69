import { expect, test, vi } from 'vitest';
import { solve, solveAll } from '../../src/entries/main.js';
import { INKALA, INKALA_SOLUTION, NORVIG_IMPOSSIBLE } from '../support/puzzles.js';
import { lineOf } from '../support/reference.js';

// As in a browser without SIMD: the probe fails, and so would the kernel.
vi.spyOn(WebAssembly, 'validate').mockReturnValue(false);
vi.mock('../../src/generated/bands.js', () => ({ default: () => '' }));

test('auto does without the SIMD kernel', () => {
  expect(lineOf(solve(INKALA).solution)).toBe(INKALA_SOLUTION);
  expect(solveAll([INKALA, NORVIG_IMPOSSIBLE])).toEqual([
    { status: 'unique', solution: INKALA_SOLUTION },
    { status: 'none' },
  ]);
});

test('asking for it by name says what is missing', () => {
  expect(() => solve(INKALA, { engine: 'bands' })).toThrow(/needs WebAssembly SIMD/);
  expect(() => solveAll([INKALA], { engine: 'bands' })).toThrow(/needs WebAssembly SIMD/);
});
