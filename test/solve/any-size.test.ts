import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { emptyBoard, withCells } from '../../src/board/board.js';
import { runToEnd } from '../../src/core/task.js';
import { TimeSlice } from '../../src/core/time-slice.js';
import { learningEngine } from '../../src/solve/engines/any-size.js';
import { dlxEngine } from '../../src/solve/engines/dlx.js';
import { RepeatedSolver } from '../../src/solve/repeated-solver.js';
import { anyPuzzles, BOXES, NINE, randoms } from '../support/puzzles.js';
import { boardOf, isSolutionOf } from '../support/reference.js';
import { drain, forbidding } from '../support/searches.js';

describe('the learning engine', () => {
  test.each([
    ['a clash in a sparse grid', `11${'.'.repeat(79)}`, 0],
    ['a full but wrong grid', '1'.repeat(81), 0],
    [
      "Norvig's impossible grid",
      '.....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........',
      0,
    ],
    [
      "Norvig's sparse grid",
      '.....6....59.....82....8....45........3........6..3.54...325..6..................',
      3000,
    ],
    [
      'a grid of 2,718',
      '31...9......18........3...5.....4....21.....4..6..79...4.3.8..2.......7..9...6...',
      2718,
    ],
    ['a 4×4 of two', '.....1..1.43.31.', 2],
  ])('counts %s at once', (_, line, count) => {
    const { solutions, slices } = drain(learningEngine(boardOf(line)), 3000);
    expect(new Set(solutions.map(String)).size).toBe(count);
    expect(slices).toBeLessThan(10);
  });
});

test('the learning engine refutes a 9×9 on which Dancing Links thrashes', () => {
  // Five values of the last row are kept to four cells, while the smallest choices are all elsewhere.
  const values = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  const forbidden = [76, 77, 78, 79, 80].flatMap((cell) =>
    values.slice(0, 5).map((value) => ({ cell, value })),
  );
  const pairs = [0, 12, 24, 28, 40].flatMap((cell) => values.slice(2).map((value) => ({ cell, value })));
  const question = [emptyBoard(NINE), [...forbidden, ...pairs]];
  const links = dlxEngine(...question);
  expect(links.advance(5_000_000, 1)).toBe(false);
  links.release();
  const { solutions, slices } = drain(learningEngine(...question));
  expect(solutions).toEqual([]);
  expect(slices).toBeLessThan(20);
});

test('a repeated solver answers each question as if it were the first', () => {
  const boxes = BOXES.filter(({ rows, columns }) => rows * columns <= 16);
  fc.assert(
    fc.property(anyPuzzles(boxes, { minPercent: 50 }), randoms, (puzzle, random) => {
      const solver = new RepeatedSolver(puzzle, new TimeSlice());
      for (let question = 0; question < 4; question++) {
        const cell = random.below(puzzle.cells.length);
        const board = withCells(puzzle, puzzle.cells.with(cell, 0));
        const forbidden = [{ cell, value: puzzle.cells[cell] || 1 }];
        const { solutions } = runToEnd(solver.solve(board, 3, forbidden));
        expect(solutions.length).toBe(drain(forbidding(dlxEngine)(board, forbidden), 3).solutions.length);
        for (const cells of solutions) {
          expect(isSolutionOf(board, { cells })).toBe(true);
          expect(cells[cell]).not.toBe(forbidden[0].value);
        }
      }
    }),
  );
});
