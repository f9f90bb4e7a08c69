import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellName, defaultBox, emptyBoard } from '../../src/board/board.js';
import { findClashes } from '../../src/board/clashes.js';
import { geometryOf } from '../../src/board/houses.js';
import { Random } from '../../src/core/random.js';
import { anyPuzzles, BOXES } from '../support/puzzles.js';

function seeEachOther({ size, box }, one, other) {
  const places = (cell) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    return [row, column, `${Math.floor(row / box.rows)} ${Math.floor(column / box.columns)}`];
  };
  return one !== other && places(one).some((place, kind) => place === places(other)[kind]);
}

test('a size gets the squarest box that is no taller than wide', () => {
  const boxes = [4, 6, 8, 12, 18, 24, 25].map((size) => Object.values(defaultBox(size)).join('×'));
  expect(boxes).toEqual(['2×2', '2×3', '2×4', '3×4', '3×6', '4×6', '5×5']);
  expect([3, 7, 23, 26, 9.5].filter(defaultBox)).toEqual([]);
});

test('cells are named from r1c1', () => {
  expect([cellName(0, 9), cellName(22, 9), cellName(255, 16)]).toEqual(['r1c1', 'r3c5', 'r16c16']);
});

test.each(BOXES)('with $rows×$columns boxes, a house is a full set of cells that see each other', (box) => {
  const board = emptyBoard(box);
  const { houses } = geometryOf(board);
  expect(new Set(houses.map(({ cells }) => cells.join())).size).toBe(3 * board.size);
  for (const { cells } of houses) {
    expect(cells.filter((cell) => seeEachOther(board, cells[0], cell))).toHaveLength(board.size - 1);
  }
});

test('the clashes name exactly the cells that see their own value', () => {
  fc.assert(
    fc.property(anyPuzzles(), (board) => {
      const { cells } = board;
      const clashing = [...cells.keys()].filter(
        (cell) =>
          cells[cell] &&
          cells.some((value, other) => value === cells[cell] && seeEachOther(board, cell, other)),
      );
      expect(new Set(findClashes(board).flatMap((clash) => clash.cells))).toEqual(new Set(clashing));
    }),
  );
});

test('a shuffle gives each order about equally often', () => {
  const random = new Random(1);
  const times = {};
  for (let shuffle = 0; shuffle < 6000; shuffle++) {
    const order = random.shuffle([1, 2, 3]).join('');
    times[order] = (times[order] ?? 0) + 1;
  }
  expect(Object.values(times).filter((count) => Math.abs(count - 1000) < 120)).toHaveLength(6);
});
