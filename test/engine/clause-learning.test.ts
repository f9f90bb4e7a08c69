import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { emptyBoard } from '../../src/board/board.js';
import { Random } from '../../src/core/random.js';
import { SLICE_STEPS } from '../../src/core/step-budget.js';
import { LearningSearch } from '../../src/engine/sudoku/clause-learning.js';
import { solutions as coverSolutions, fromNames } from '../../src/entries/exact-cover.js';
import { dlxEngine } from '../../src/solve/engines/dlx.js';
import { anyPuzzles, BOXES, fullGrid, randoms } from '../support/puzzles.js';
import { isSolutionOf, referenceSolutions } from '../support/reference.js';
import { drain } from '../support/searches.js';

const MIDDLE_BOXES = BOXES.filter(({ rows, columns }) => rows * columns > 9 && rows * columns <= 16);
const LARGE_BOXES = BOXES.filter(({ rows, columns }) => rows * columns > 16);

function sorted(solutions) {
  return solutions.map(String).sort();
}

function expectAgreement(puzzle, expected, limit) {
  const { solutions } = drain(new LearningSearch(puzzle), limit);
  expect(solutions.length).toBe(expected.length);
  expect(new Set(solutions.map(String)).size).toBe(solutions.length);
  expect(solutions.every((cells) => isSolutionOf(puzzle, { cells }))).toBe(true);
}

/** The solutions of an empty board that use no forbidden candidate, found by Dancing Links. */
function byExactCover({ size, box, cells }, forbidden) {
  const options = cells.flatMap((_, cell) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    const houses = [
      `r${row}`,
      `c${column}`,
      `b${Math.floor(row / box.rows)},${Math.floor(column / box.columns)}`,
    ];
    return Array.from({ length: size }, (_, index) => index + 1)
      .filter((value) => !forbidden.some((each) => each.cell === cell && each.value === value))
      .map((value) => ({ items: [`p${cell}`, ...houses.map((house) => `${house}=${value}`)], data: value }));
  });
  const primary = [...new Set(options.flatMap(({ items }) => items))];
  return [...coverSolutions(fromNames({ primary, options }), { engine: 'links' })].map(({ data }) => data);
}

/** Part of a full grid, with exactly this share of its cells given. */
function thinned(box, percent, random) {
  const grid = fullGrid(box, random);
  const cells = [...grid.cells];
  const blanks = random.shuffle([...cells.keys()]).slice((cells.length * percent) / 100);
  for (const cell of blanks) cells[cell] = 0;
  return { ...grid, cells };
}

describe('finds the same solutions', () => {
  test('as the reference, up to 9×9', () => {
    fc.assert(
      fc.property(anyPuzzles(undefined, { minPercent: 25 }), (puzzle) => {
        expectAgreement(puzzle, referenceSolutions(puzzle, 200), 200);
      }),
    );
  });

  test.each([
    ['10×10 to 16×16', MIDDLE_BOXES, 45],
    ['18×18 to 25×25', LARGE_BOXES, 60],
  ])('as Dancing Links, from %s', (_, boxes, minPercent) => {
    fc.assert(
      fc.property(anyPuzzles(boxes, { minPercent }), (puzzle) => {
        expectAgreement(puzzle, drain(dlxEngine(puzzle), 100).solutions, 100);
      }),
    );
  });

  test('with candidates forbidden, givens among them', () => {
    fc.assert(
      fc.property(anyPuzzles(undefined, { minPercent: 45 }), randoms, (puzzle, random) => {
        const forbidden = Array.from({ length: random.below(6) }, () => ({
          cell: random.below(puzzle.cells.length),
          value: 1 + random.below(puzzle.size),
        }));
        const expected = referenceSolutions(puzzle).filter((cells) =>
          forbidden.every(({ cell, value }) => cells[cell] !== value),
        );
        expect(sorted(drain(new LearningSearch(puzzle, forbidden)).solutions)).toEqual(sorted(expected));
      }),
    );
  });

  test('in the same order, whatever the budget and whatever ran before', () => {
    fc.assert(
      fc.property(
        anyPuzzles(MIDDLE_BOXES, { minPercent: 40 }),
        fc.integer({ min: 1, max: 999 }),
        (puzzle, budget) => {
          const whole = drain(new LearningSearch(puzzle), 5).solutions;
          expect(drain(new LearningSearch(puzzle), 5, budget).solutions).toEqual(whole);
        },
      ),
    );
  });
});

test.each(BOXES)('fills an empty board with $rows×$columns boxes, twice, in a few slices', (box) => {
  const board = emptyBoard(box);
  const { solutions, slices } = drain(new LearningSearch(board), 2);
  expect(solutions.map((cells) => isSolutionOf(board, { cells }))).toEqual([true, true]);
  expect(solutions[0]).not.toEqual(solutions[1]);
  expect(slices).toBeLessThan(50);
});

test('counts the 288 grids of 4×4', () => {
  const search = new LearningSearch(emptyBoard({ rows: 2, columns: 2 }));
  expect(search.advance(SLICE_STEPS, Infinity)).toBe(true);
  expect(search.found).toBe(288);
  search.release();
});

test('two live searches leave each other alone', () => {
  const random = new Random(5);
  for (const box of [
    { rows: 3, columns: 4 },
    { rows: 5, columns: 5 },
  ]) {
    const puzzles = [thinned(box, 30, random), thinned({ rows: 4, columns: 4 }, 40, random)];
    const alone = puzzles.map((puzzle) => drain(new LearningSearch(puzzle), 20).solutions);
    const searches = puzzles.map((puzzle) => new LearningSearch(puzzle));
    for (let index = 0; index < 20; index++) {
      while (searches.some((search) => search.found <= index)) {
        for (const search of searches) search.advance(20_000, index + 1);
      }
      expect(searches.map((search) => search.solution())).toEqual(alone.map((solutions) => solutions[index]));
    }
    for (const search of searches) search.release();
  }
});

test('loses and repeats nothing when the clause store fills again and again', () => {
  // Forbidding wrong candidates at random leaves few singles, so that conflicts come by the thousand.
  const random = new Random(2);
  const grid = fullGrid({ rows: 2, columns: 5 }, random);
  const board = emptyBoard(grid.box);
  const forbidden = grid.cells.flatMap((right, cell) =>
    random
      .shuffle(Array.from({ length: grid.size }, (_, index) => ({ cell, value: index + 1 })))
      .filter(({ value }) => value !== right)
      .slice(random.below(100) < 10 ? 5 : 4),
  );
  const expected = sorted(byExactCover(board, forbidden));
  const roomy = drain(new LearningSearch(board, forbidden));
  const cramped = drain(new LearningSearch(board, forbidden, 0));
  expect(expected.length).toBeGreaterThan(50);
  expect(sorted(roomy.solutions)).toEqual(expected);
  expect(sorted(cramped.solutions)).toEqual(expected);
  // The store did fill: the two searches found them in different orders.
  expect(cramped.solutions).not.toEqual(roomy.solutions);
});

describe('where values of a 25×25 are crowded into the last ten cells of its top row', () => {
  /** Gives the values 1 to `count` in each of the first three boxes, below the top row. */
  function crowded(count) {
    const cells = new Array(625).fill(0);
    for (let box = 0; box < 3; box++) {
      for (let value = 1; value <= count; value++) {
        const place = (value - 1 + 5 * box) % 20;
        cells[25 * (1 + Math.floor(place / 5)) + 5 * box + (place % 5)] = value;
      }
    }
    return { ...emptyBoard({ rows: 5, columns: 5 }), cells };
  }

  test('sees that eleven cannot fit', () => {
    const search = new LearningSearch(crowded(11));
    expect(search.advance(100 * SLICE_STEPS, 1)).toBe(true);
    expect(search.found).toBe(0);
    search.release();
  });

  test('fits ten', () => {
    const [cells] = drain(new LearningSearch(crowded(10)), 1).solutions;
    expect(isSolutionOf(crowded(10), { cells })).toBe(true);
  });
});
