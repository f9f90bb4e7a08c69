import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { permute } from '../../src/board/permute.js';
import { Random } from '../../src/core/random.js';
import { runToEnd } from '../../src/core/task.js';
import { count as countFully } from '../../src/entries/count.js';
import { count } from '../../src/entries/main.js';
import { countByChutes } from '../../src/solve/count/chutes.js';
import { countTask } from '../../src/solve/count/count.js';
import { FEW } from '../../src/solve/count/counting.js';
import { withoutNamingGivens } from '../../src/solve/count/naming-givens.js';
import { independentParts } from '../../src/solve/count/parts.js';
import { countByStructure } from '../../src/solve/count/structure.js';
import { webAssemblyEngines } from '../../src/solve/engines/webassembly.js';
import { fullGrid, INKALA_SOLUTION, NINE, randoms } from '../support/puzzles.js';
import { boardOf, referenceSolutions } from '../support/reference.js';

const NO_LIMIT = { limit: Infinity };
const EMPTY = '.'.repeat(81);
const unusedIn = ({ cells }) => [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((value) => !cells.includes(value));

/** Part of a grid, without its highest `unused` values, and sometimes with blank lines. */
function sparsePuzzle(box, random, percent, unused) {
  const grid = fullGrid(box, random);
  const [rows, columns] = [random.below(3), random.below(3)];
  const isKept = (value, cell) =>
    value <= grid.size - unused &&
    cell >= rows * grid.size &&
    cell % grid.size >= columns &&
    random.below(100) < percent;
  return permute(
    { ...grid, cells: grid.cells.map((value, cell) => (isKept(value, cell) ? value : 0)) },
    random,
  );
}

describe('counting by chutes', () => {
  test('agrees with the reference, with unused values and blank lines', () => {
    fc.assert(
      fc.property(randoms, fc.nat(3), (random, unused) => {
        const puzzle = sparsePuzzle(NINE, random, 60 + 13 * unused, unused);
        const expected = referenceSolutions(puzzle, 1500).length;
        fc.pre(expected < 1500);
        expect(runToEnd(countByChutes(puzzle, unusedIn(puzzle)))).toBe(BigInt(expected));
      }),
      { numRuns: 40 },
    );
  });

  test('gives the number of all grids, which Felgenhauer and Jarvis found', () => {
    expect(countFully(EMPTY, NO_LIMIT)).toEqual({
      count: 6.670903752021073e21,
      complete: true,
      exact: '6670903752021072936960',
    });
  }, 60_000);

  test('removes givens that only name a value, and no others', () => {
    const relaxed = (line) => {
      const puzzle = boardOf(line.padEnd(81, '.'));
      const { cells, divisor } = withoutNamingGivens(puzzle, unusedIn(puzzle));
      return [cells.filter(Boolean).join(''), divisor];
    };
    expect(relaxed('123456789')).toEqual(['', 362_880]);
    expect(relaxed('12.......3..1')).toEqual(['11', 7 * 8]);
    expect(relaxed('1...........2')).toEqual(['12', 1]);
  });

  test('divides by the names that it removed', () => {
    // Three whole values, and a fourth in one cell that sees them all.
    const cells = boardOf(INKALA_SOLUTION).cells.map((value, cell) => (value <= 3 || cell === 0 ? value : 0));
    const puzzle = { size: 9, box: NINE, cells };
    expect(withoutNamingGivens(puzzle, unusedIn(puzzle)).divisor).toBe(6);
    expect(countFully(puzzle, NO_LIMIT)).toEqual(count(puzzle, NO_LIMIT));
  });

  test('gives a count that is the sum over the values of a cell, however the grid is turned', () => {
    const random = new Random(5);
    const puzzle = boardOf(
      '.....6....59.....82....8....45........3........6..3.54...325..6..................',
    );
    let sum = 0n;
    for (let value = 1; value <= 9; value++) {
      sum += BigInt(
        countFully(permute({ ...puzzle, cells: puzzle.cells.with(0, value) }, random), NO_LIMIT).exact,
      );
    }
    expect(sum).toBeGreaterThan(1e8);
    expect(countFully(puzzle, NO_LIMIT).exact).toBe(`${sum}`);
  });
});

test('independent parts multiply', () => {
  const valueAt = (row, column) => (((row % 4) * 4 + (row >> 2)) ^ column) + 1;
  const grid = Array.from({ length: 256 }, (_, cell) => valueAt(cell >> 4, cell & 15));
  const puzzle = { size: 16, box: { rows: 4, columns: 4 }, cells: grid };
  // Rows r and r + 4 hold the same two values in columns c and c + 1, so each such rectangle can be swapped.
  let rectangles = 0;
  for (let row = 0; row < 16; row++) {
    for (let column = 0; column < 16 && !(row & 4); column += 2) {
      const cells = [0, 1, 64, 65].map((offset) => 16 * row + column + offset);
      const blanked = puzzle.cells.map((value, cell) => (cells.includes(cell) ? 0 : value));
      if (independentParts({ ...puzzle, cells: blanked }).length !== rectangles + 1) continue;
      puzzle.cells = blanked;
      rectangles++;
    }
  }
  const listed = count(puzzle, { ...NO_LIMIT, engine: 'dlx' });
  expect(listed.count).toBeGreaterThan(FEW);
  expect(countFully(puzzle, NO_LIMIT)).toEqual(listed);
});

describe.each(Object.entries({ main: count, count: countFully }))('the count of %s', (_, count) => {
  test('agrees with Dancing Links on grids with many solutions, under any limit', () => {
    const shapes = [
      [{ rows: 2, columns: 3 }, 30],
      [{ rows: 2, columns: 4 }, 58],
      [{ rows: 4, columns: 2 }, 58],
      [NINE, 58],
    ];
    fc.assert(
      fc.property(randoms, fc.constantFrom(...shapes), fc.nat(3), (random, [box, percent], unused) => {
        const puzzle = sparsePuzzle(box, random, percent, unused);
        const listed = count(puzzle, { limit: 40_000, engine: 'dlx' });
        fc.pre(listed.complete && listed.count > FEW);
        expect(count(puzzle, NO_LIMIT)).toEqual(listed);
        expect(count(puzzle, { limit: listed.count + 1 })).toEqual(listed);
        for (const limit of [listed.count, listed.count - 1]) {
          expect(count(puzzle, { limit })).toEqual({ count: limit, complete: false, exact: `${limit}` });
        }
      }),
      { numRuns: 5 },
    );
  });

  test('finishes the empty 6×6', () => {
    expect(count('.'.repeat(36), NO_LIMIT)).toEqual({ count: 28_200_960, complete: true, exact: '28200960' });
  });

  test.each([
    ['the empty 16×16', '.'.repeat(256), 1e16],
    ['a 16×16 that uses every value', '123456789ABCDEFG'.padEnd(256, '.'), 1e9],
  ])('reaches a limit on %s that no listing could', (_, puzzle, limit) => {
    expect(count(puzzle, { limit })).toEqual({ count: limit, complete: false, exact: `${BigInt(limit)}` });
  });

  test('gives a lower bound at the time limit', () => {
    const { count: found, complete } = count('12345'.padEnd(256, '.'), { ...NO_LIMIT, timeoutMs: 20 });
    expect(found).toBeGreaterThan(0);
    expect(complete).toBe(false);
  });
});

test('a long count pauses often, reports growing bounds, and can be dropped', () => {
  const task = countTask(
    webAssemblyEngines,
    '1...........2...........3'.padEnd(81, '.'),
    NO_LIMIT,
    countByStructure,
  );
  const reports = Array.from({ length: 200 }, () => task.next().value);
  task.return();
  const bounds = reports.map(({ found }) => found);
  expect(bounds).toEqual(bounds.toSorted((a, b) => a - b));
  expect(reports.at(-1).fraction).toBeLessThan(1);
  expect(count('.'.repeat(16)).count).toBe(288);
});
