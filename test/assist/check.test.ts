import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkTask } from '../../src/assist/check/check.js';
import { byLikelihood } from '../../src/assist/check/ranking.js';
import { check } from '../../src/assist/public.js';
import { solve } from '../../src/entries/main.js';
import { DROPPED, deepFreeze, IMPOSSIBLE, withValue } from '../support/assist.js';
import {
  anyPuzzles,
  INKALA,
  INKALA_SOLUTION,
  NINE,
  properPuzzle,
  randoms,
  SMALL_BOXES,
} from '../support/puzzles.js';
import { boardOf, referenceSolutions } from '../support/reference.js';

const countOf = (board) => referenceSolutions(board, 2).length;
const inReadingOrder = (repairs) =>
  repairs.toSorted((one, other) => one.cell - other.cell || one.to - other.to);

function repairsByBruteForce(puzzle, isUnique) {
  return puzzle.cells
    .flatMap((from, cell) => Array.from({ length: puzzle.size + 1 }, (_, to) => ({ cell, from, to })))
    .filter(({ cell, from, to }) => to !== from && isUnique(withValue(puzzle, cell, to)));
}

/** A proper puzzle with one cell spoiled, and the repair that undoes it. */
function spoiled(boxes) {
  return fc.tuple(fc.constantFrom(...boxes), randoms).map(([box, random]) => {
    const { puzzle } = properPuzzle(box, random);
    const cell = random.below(puzzle.cells.length);
    const to = puzzle.cells[cell];
    const from = to && random.below(2) ? 0 : (to + 1 + random.below(puzzle.size)) % (puzzle.size + 1);
    return { puzzle: deepFreeze(withValue(puzzle, cell, from)), repair: { cell, from, to } };
  });
}

describe('repairs', () => {
  test('include the true one, and each leaves one solution', () => {
    fc.assert(
      fc.property(spoiled(SMALL_BOXES), ({ puzzle, repair }) => {
        const { status, repairs, complete } = check(puzzle);
        expect([status, complete]).toEqual([['none', 'unique', 'multiple'][countOf(puzzle)], true]);
        if (status === 'unique') expect(repairs).toEqual([]);
        else expect(repairs).toContainEqual(repair);
        for (const { cell, to } of repairs) expect(countOf(withValue(puzzle, cell, to))).toBe(1);
      }),
    );
  });

  test("at 9×9 are brute force's", () => {
    fc.assert(
      fc.property(spoiled([NINE]), ({ puzzle }) => {
        const isUnique = (board) => solve(board).status === 'unique';
        fc.pre(!isUnique(puzzle));
        expect(inReadingOrder(check(puzzle).repairs)).toEqual(repairsByBruteForce(puzzle, isUnique));
      }),
    );
  });

  test("on small grids with any number of faults are brute force's, or else there is evidence", () => {
    const evidence = new Set();
    fc.assert(
      fc.property(
        anyPuzzles(
          SMALL_BOXES.filter(({ rows, columns }) => rows * columns <= 6),
          { minPercent: 22, maxPercent: 50 },
        ),
        (puzzle) => {
          fc.pre(countOf(puzzle) !== 1);
          const { status, repairs, conflict, undecided } = check(puzzle);
          expect(inReadingOrder(repairs)).toEqual(
            repairsByBruteForce(puzzle, (board) => countOf(board) === 1),
          );
          if (repairs.length > 0) return;
          evidence.add(status);
          if (status === 'none') return expectMinimalConflict(puzzle, conflict);
          const valuesAt = (cell) =>
            [1, 2, 3, 4, 5, 6]
              .slice(0, puzzle.size)
              .filter((value) => countOf(withValue(puzzle, cell, value)));
          expect(undecided).toEqual(
            [...puzzle.cells.keys()].filter((cell) => !puzzle.cells[cell] && valuesAt(cell).length > 1),
          );
        },
      ),
    );
    expect(evidence.size).toBe(2);
  });

  test('come likeliest first', () => {
    const symmetric = boardOf('1......23......4');
    const [added, changed, emptied] = [
      { cell: 1, from: 0, to: 2 },
      { cell: 0, from: 1, to: 2 },
      { cell: 15, from: 4, to: 0 },
    ];
    expect(byLikelihood([added, emptied, changed], symmetric)).toEqual([changed, emptied, added]);
    const [extra, twin] = [
      { cell: 9, from: 4, to: 0 },
      { cell: 6, from: 0, to: 3 },
    ];
    expect(byLikelihood([added, twin, changed, emptied, extra], withValue(symmetric, 9, 4))).toEqual([
      extra,
      emptied,
      changed,
      twin,
      added,
    ]);
  });
});

function expectMinimalConflict(puzzle, conflict) {
  const core = { ...puzzle, cells: puzzle.cells.map((value, cell) => (conflict.includes(cell) ? value : 0)) };
  expect(solve(core, { engine: 'dlx' }).status).toBe('none');
  for (const cell of conflict)
    expect(solve(withValue(core, cell, 0), { engine: 'dlx' }).status).toBe('multiple');
}

describe('inputs that trouble other solvers', () => {
  test('a dropped given', () => {
    const added = check(DROPPED).repairs.map(({ cell, to }) => [cell, to]);
    expect(added).toEqual([
      [0, 6],
      [1, 5],
      [7, 6],
      [18, 9],
      [47, 5],
    ]);
  });

  test('a clash in a dense grid', () => {
    const result = check('.99..5.1.85.4....2432......1...69.83.9.....6.62.71...9......1945....4.37.4.3..6..');
    expect(result.repairs[0]).toEqual({ cell: 1, from: 9, to: 0 });
    expect(result.clashes).toHaveLength(2);
  });

  test.each([
    '11'.padEnd(81, '.'),
    '1'.repeat(81),
    '.........7.6.....6..........7..7...38.......523..9..7..5.7.....3.....7....7..9...',
    '..231'.padEnd(16, '.'),
  ])('no repair of %s, but a minimal conflict', (line) => {
    const { status, repairs, conflict } = check(line);
    expect([status, repairs]).toEqual(['none', []]);
    expectMinimalConflict(boardOf(line), conflict);
  });

  test("Norvig's impossible grid", () => {
    expect(check(IMPOSSIBLE)).toMatchObject({
      status: 'none',
      clashes: [],
      repairs: [],
      conflict: [5, 12, 14, 30, 39, 41, 54, 61, 62],
    });
  });

  test.each([16, 81, 256, 625])('%i blanks', (length) => {
    expect(check('.'.repeat(length))).toMatchObject({
      status: 'multiple',
      repairs: [],
      undecided: { length },
      complete: true,
    });
  });
});

describe('entries', () => {
  test('a wrong one is named even if it breaks no rule', () => {
    const entries = new Array(81).fill(0).with(1, 2).with(3, Number(INKALA_SOLUTION[3]));
    expect(check({ givens: boardOf(INKALA), entries })).toEqual({
      status: 'unique',
      clashes: [],
      repairs: [],
      explanations: [],
      reread: [],
      wrongEntries: [1],
      wrongMarks: [],
      complete: true,
    });
  });

  test('with several solutions, the wrong ones are those in none', () => {
    const givens = boardOf(DROPPED);
    const solutions = referenceSolutions(givens);
    for (let value = 1; value <= 9; value++) {
      const entries = givens.cells.map((given) => (given ? 0 : value));
      const wrong = [...entries.keys()].filter(
        (cell) => entries[cell] && !solutions.some((cells) => cells[cell] === value),
      );
      expect(check({ givens, entries }).wrongEntries).toEqual(wrong);
    }
  });
});

test('pencil marks are wrong where they leave out every value that a solution has', () => {
  for (const givens of [boardOf(INKALA), boardOf(DROPPED)]) {
    const solutions = referenceSolutions(givens);
    const marks = givens.cells.map((given, cell) =>
      given || cell % 5 === 0 ? [] : [1 + (cell % 9), 1 + ((cell + 4) % 9)],
    );
    const wrong = [...marks.keys()].filter(
      (cell) => marks[cell].length > 0 && !solutions.some((cells) => marks[cell].includes(cells[cell])),
    );
    expect(wrong.length).toBeGreaterThan(5);
    expect(check({ givens, entries: new Array(81).fill(0), marks }).wrongMarks).toEqual(wrong);
  }
});

test('a list cut short by the time limit says so', () => {
  expect(check(DROPPED, { timeoutMs: 0 })).toMatchObject({ complete: false });
});

test('a long check pauses, and can be dropped at a pause', () => {
  const task = checkTask('123456789ABCDEFG'.padEnd(256, '.'));
  expect(task.next().done).toBe(false);
  task.return(undefined);
  expect(check(DROPPED).repairs).toHaveLength(5);
});
