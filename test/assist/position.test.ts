import { build } from 'esbuild';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { candidates, clashes, houses, peers } from '../../src/entries/position.js';
import { anyPuzzles, BOXES, INKALA } from '../support/puzzles.js';
import { boardOf } from '../support/reference.js';

/** By row and column arithmetic, which the package does not use. */
function sees({ size, box }, one, other) {
  const place = (cell) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    return [row, column, `${Math.floor(row / box.rows)} ${Math.floor(column / box.columns)}`];
  };
  const theirs = place(other);
  return one !== other && place(one).some((house, kind) => house === theirs[kind]);
}

const ascending = (numbers) => [...new Set(numbers)].sort((a, b) => a - b);

test('peers, clashes and candidates agree with plain arithmetic, at every shape', () =>
  fc.assert(
    fc.property(anyPuzzles(BOXES), (board) => {
      const cells = [...board.cells.keys()];
      const seen = cells.map((cell) => cells.filter((other) => sees(board, cell, other)));
      const isSeen = (cell, value) => seen[cell].some((peer) => board.cells[peer] === value);
      const values = cells.slice(1, board.size + 1);
      expect(peers(board).map(ascending).join(';')).toBe(seen.join(';'));
      expect(ascending(clashes(board).flatMap((clash) => clash.cells))).toEqual(
        cells.filter((cell) => board.cells[cell] && isSeen(cell, board.cells[cell])),
      );
      expect(candidates(board).join(';')).toBe(
        cells.map((cell) => values.filter((value) => !board.cells[cell] && !isSeen(cell, value))).join(';'),
      );
    }),
    { numRuns: 20 },
  ));

test('entries and pencil marks narrow the candidates', () => {
  const blank = new Array(81).fill(0);
  const marks = blank.map((_, cell) => (cell === 1 ? [8, 4, 2, 1] : []));
  expect(candidates(INKALA)[1]).toEqual([1, 2, 4, 6]);
  expect(candidates({ givens: boardOf(INKALA), entries: blank.with(2, 4), marks })[1]).toEqual([1, 2]);
});

test('houses are the rows, the columns and the boxes', () => {
  expect(houses(INKALA)).toHaveLength(27);
  expect(houses(INKALA)[19]).toEqual({ kind: 'box', index: 1, cells: [3, 4, 5, 12, 13, 14, 21, 22, 23] });
});

test('the entry loads no WebAssembly', async () => {
  const { outputFiles } = await build({ entryPoints: ['dist/position.js'], bundle: true, write: false });
  expect(outputFiles[0].text).not.toMatch('WebAssembly');
});
