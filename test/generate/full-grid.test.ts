import { expect, test } from 'vitest';
import { emptyBoard } from '../../src/board/board.js';
import { geometryOf } from '../../src/board/houses.js';
import { Random } from '../../src/core/random.js';
import { fullGrid } from '../../src/generate/full-grid.js';
import { BOXES, NINE } from '../support/puzzles.js';
import { isSolutionOf } from '../support/reference.js';

const gridsOf = (box, length) =>
  Array.from({ length }, (_, index) => fullGrid(geometryOf({ box }), new Random(1, index)));

test('fills every shape, and never in the same way twice', () => {
  for (const box of BOXES.filter(({ rows, columns }) => rows * columns > 4)) {
    const grids = gridsOf(box, 20);
    expect(grids.every((cells) => isSolutionOf(emptyBoard(box), { cells }))).toBe(true);
    expect(new Set(grids.map(String)).size).toBe(20);
  }
});

test('reaches all 288 grids of 4×4', () => {
  expect(new Set(gridsOf({ rows: 2, columns: 2 }, 10_000).map(String)).size).toBe(288);
});

test('favours no value in any cell', () => {
  const counts = new Array(81 * 9).fill(0);
  for (const grid of gridsOf(NINE, 9000))
    for (const [cell, value] of grid.entries()) counts[cell * 9 + value - 1]++;
  // Each count is about 1,000, with a standard deviation of 30.
  expect(Math.min(...counts)).toBeGreaterThan(850);
  expect(Math.max(...counts)).toBeLessThan(1150);
});

test('makes grids that differ in structure, not shuffled copies of a few', () => {
  // The number of 2×2 patterns like `12/21` is the same for every relabelling or rearrangement of a grid.
  const pairs = Array.from({ length: 81 }, (_, at) => [Math.floor(at / 9), at % 9]).filter(([a, b]) => a < b);
  const swapsIn = (grid) =>
    pairs.flatMap(([top, bottom]) =>
      pairs.filter(
        ([left, right]) =>
          grid[top * 9 + left] === grid[bottom * 9 + right] &&
          grid[top * 9 + right] === grid[bottom * 9 + left],
      ),
    ).length;
  expect(new Set(gridsOf(NINE, 300).map(swapsIn)).size).toBeGreaterThan(15);
});
