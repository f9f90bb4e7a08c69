import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findClashes } from '../../src/board/clashes.js';
import { BandsSearch, digBands } from '../../src/engine/sudoku/bands.js';
import { count, DancingGridError, solutions, solve } from '../../src/entries/main.js';
import { webAssemblyEngines } from '../../src/solve/engines/webassembly.js';
import { anyPuzzles, fullGrid, INKALA, INKALA_SOLUTION, NINE, randoms } from '../support/puzzles.js';
import { boardOf, isSolutionOf, lineOf, referenceSolutions } from '../support/reference.js';
import { forbidding } from '../support/searches.js';

const sorted = (list) => list.map((cells) => cells.join()).sort();

function drain(search, budget, limit = Infinity) {
  const found = [];
  for (let over = false; !over && found.length < limit; ) {
    over = search.advance(budget, found.length + 1);
    if (search.found > found.length) found.push(search.solution());
  }
  return found;
}

/** Random values in random cells, not taken from any solution. Unless `mayClash`, no house repeats a value. */
function randomGivens(random, givens, mayClash) {
  const puzzle = { size: 9, box: NINE, cells: new Array(81).fill(0) };
  for (const cell of random.shuffle([...puzzle.cells.keys()]).slice(0, givens)) {
    puzzle.cells[cell] = 1 + random.below(9);
    for (let tries = 0; !mayClash && findClashes(puzzle).length > 0; tries++) {
      puzzle.cells[cell] = tries < 9 ? 1 + (puzzle.cells[cell] % 9) : 0;
    }
  }
  return puzzle;
}

describe.each(Object.keys(webAssemblyEngines))('%s', (engine) => {
  const puzzles = anyPuzzles(engine === 'bands' ? [NINE] : undefined, { minPercent: 42 });

  test('lists exactly the solutions that the reference finds', () => {
    fc.assert(
      fc.property(puzzles, (puzzle) => {
        const expected = referenceSolutions(puzzle, 300);
        fc.pre(expected.length < 300);
        expect(sorted([...solutions(puzzle, { engine })].map(({ cells }) => cells))).toEqual(
          sorted(expected),
        );
        expect(count(puzzle, { engine })).toMatchObject({ count: expected.length, complete: true });
        expect(solve(puzzle, { engine }).status).toBe(['none', 'unique'][expected.length] ?? 'multiple');
      }),
    );
  });

  test('lists the same on the smallest budget, less any forbidden candidates', () => {
    fc.assert(
      fc.property(puzzles, randoms, (puzzle, random) => {
        const all = referenceSolutions(puzzle, 50);
        fc.pre(all.length > 0 && all.length < 50);
        const cell = random.below(puzzle.cells.length);
        const value = all[0][cell];
        const start = webAssemblyEngines[engine];
        const search = (/dlx|backtrack/.test(engine) ? forbidding(start) : start)(puzzle, [{ cell, value }]);
        expect(sorted(drain(search, 1))).toEqual(sorted(all.filter((cells) => cells[cell] !== value)));
      }),
      { numRuns: 40 },
    );
  });

  test('keeps two live iterators apart', () => {
    const puzzle = `${'.'.repeat(27)}${INKALA_SOLUTION.slice(27)}`;
    const alone = [...solutions(puzzle, { engine, limit: 20 })];
    const [one, other] = [
      solutions(puzzle, { engine }),
      solutions(`${INKALA_SOLUTION.slice(0, 54)}${'.'.repeat(27)}`, { engine }),
    ];
    const together = alone.map(() => {
      other.next();
      return one.next().value;
    });
    expect(alone).toHaveLength(20);
    expect(together).toEqual(alone);
  });
});

describe('the SIMD kernel', () => {
  test('is refused for other sizes', () => {
    expect(() => solve('.'.repeat(16), { engine: 'bands' })).toThrow(DancingGridError);
  });

  test('survives any cells, and is right afterwards', () => {
    const seen = { clash: 0, none: 0, solved: 0 };
    fc.assert(
      fc.property(randoms, (random) => {
        const puzzle = randomGivens(random, 18 + random.below(14), random.below(8) === 0);
        const result = solve(puzzle);
        expect(result.status).toBe(solve(puzzle, { engine: 'learning' }).status);
        if (result.solution) expect(isSolutionOf(puzzle, result.solution)).toBe(true);
        seen[result.solution ? 'solved' : result.clashes.length > 0 ? 'clash' : 'none']++;
      }),
      { numRuns: 400 },
    );
    // Most boards must need a search, and both of its outcomes must be common.
    expect(seen.clash).toBeGreaterThan(10);
    expect(Math.min(seen.none, seen.solved)).toBeGreaterThan(100);
    expect(lineOf(solve(INKALA).solution)).toBe(INKALA_SOLUTION);
  });

  test('says exactly what is left to search', () => {
    fc.assert(
      fc.property(anyPuzzles([NINE], { maxPercent: 45 }), fc.nat(5), (puzzle, taken) => {
        const all = referenceSolutions(puzzle, 200);
        fc.pre(all.length < 200);
        const search = new BandsSearch(puzzle.cells);
        const found = drain(search, 1, taken);
        const rest = search
          .remainder()
          .flatMap((part) => drain(webAssemblyEngines.learning(puzzle, part), 1e6));
        expect(sorted([...found, ...rest])).toEqual(sorted(all));
      }),
      { numRuns: 40 },
    );
  });

  test('digs as the reference would', () => {
    fc.assert(
      fc.property(randoms, fc.integer({ min: 1, max: 4 }), (random, groupSize) => {
        const grid = fullGrid(NINE, random);
        const order = random.shuffle([...grid.cells.keys()]);
        const groups = [];
        while (order.length > 0) groups.push(order.splice(0, groupSize));
        let expected = grid.cells;
        for (const group of groups) {
          const cells = expected.map((value, cell) => (group.includes(cell) ? 0 : value));
          if (referenceSolutions({ ...grid, cells }, 2).length === 1) expected = cells;
        }
        expect(digBands(grid.cells, groups)).toEqual(expected);
      }),
      { numRuns: 10 },
    );
  });

  test('counts the ways to fill a band', () => {
    const puzzle = boardOf(`${'.'.repeat(27)}${INKALA_SOLUTION.slice(27)}`);
    expect(count(puzzle).count).toBe(referenceSolutions(puzzle).length);
  });
});
