import { expect, test } from 'vitest';
import { trueCandidatesTask } from '../../src/assist/setting/true-candidates.js';
import { runToEnd } from '../../src/core/task.js';
import { VariantSearch } from '../../src/engine/variants/variant-search.js';
import { solutions as classicSolutions } from '../../src/entries/main.js';
import { parse } from '../../src/variants/parse.js';
import { candidatesOf, modelOf, variantEngine } from '../../src/variants/solve/engine.js';
import { chooser, randomVariant } from '../support/random-variants.js';
import { bruteForceSolutions, isVariantSolution, ruleHolds } from '../support/variant-checker.js';

const SEED = 1000 * Number(process.env.FUZZ_SEED ?? 0);
const RUNS = Number(process.env.FUZZ_RUNS ?? 1);

/** Arto Inkala's puzzle of 2012, less a given. Listing its solutions takes enough conflicts to start backtracking. */
const SPARSE = '8...........6......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..';
const GRIDS = [...classicSolutions(SPARSE)].map(({ cells }) => cells);

const sorted = (grids) => grids.map(String).sort();
const unionOf = (grids, cellCount) =>
  Array.from({ length: cellCount }, (_, cell) =>
    [...new Set(grids.map((grid) => grid[cell]))].sort((a, b) => a - b),
  );

function listAll(search, budget = 1e6) {
  const found = [];
  for (let isOver = false; !isOver; ) {
    isOver = search.advance(budget, found.length + 1);
    if (search.found > found.length) found.push(search.solution());
  }
  search.release();
  return found;
}

/** Rules that one of `GRIDS` obeys, of the kinds that the kernel treats specially on a 9×9. */
function sparseVariant(seed) {
  const { below } = chooser(seed);
  const grid = GRIDS[below(GRIDS.length)];
  const sumOf = (cells) => cells.reduce((sum, cell) => sum + grid[cell], 0);
  const line = (first, step, count) => Array.from({ length: count }, (_, index) => first + index * step);
  const row = line(9 * below(9), 1, 9);
  const values = row.map((cell) => grid[cell]);
  const crusts = [values.indexOf(1), values.indexOf(9)].sort();
  const cage = line(below(36), 9, 3 + below(3));
  const diagonals = [line(9, 10, 8), line(18, 10, 7)];
  const seen = values.filter((value, index) => value === Math.max(...values.slice(0, index + 1)));
  const rules = [
    [{ kind: 'cage', cells: cage, sum: sumOf(cage) }],
    [{ kind: 'sandwich', cells: row, sum: sumOf(row.slice(crusts[0] + 1, crusts[1])) }],
    [{ kind: 'x-sum', cells: row, sum: sumOf(row.slice(0, values[0])) }],
    [{ kind: 'skyscraper', cells: row, count: seen.length }],
    diagonals.map((cells) => ({ kind: 'little-killer', cells, sum: sumOf(cells) })),
    [{ kind: 'different', cells: [0, 40] }],
  ];
  return { size: 9, givens: SPARSE, rules: rules[seed % rules.length] };
}

test('learning and backtracking both list the solutions that a checker picks from the classic ones', () => {
  for (let run = 0; run < 6 * RUNS; run++) {
    const puzzle = sparseVariant(SEED + run);
    const expected = GRIDS.filter((grid) => puzzle.rules.every((rule) => ruleHolds(rule, grid, puzzle)));
    const board = parse(puzzle);
    for (const keepsLearning of [false, true]) {
      const search = new VariantSearch(modelOf(board), candidatesOf(board), { keepsLearning });
      expect(sorted(listAll(search)), JSON.stringify(puzzle)).toEqual(sorted(expected));
    }
    expect(runToEnd(trueCandidatesTask(puzzle))).toEqual({
      candidates: unionOf(expected, 81),
      complete: true,
    });
  }
}, 60_000);

test('a search takes the same path whatever its budgets, and whatever other searches run between them', () => {
  const boards = [0, 1, 2, 3, 4, 10].map((seed) => parse(sparseVariant(seed)));
  const alone = boards.map((board) => listAll(variantEngine(board), 7).slice(0, 3));
  const searches = boards.map((board) => variantEngine(board));
  const together = boards.map(() => []);
  for (let round = 0; round < 3; round++) {
    searches.forEach((search, index) => {
      search.advance(1e9, round + 1);
      if (search.found > round) together[index].push(search.solution());
    });
  }
  expect(together).toEqual(alone);
});

test('searches that share a model keep their own givens and forbidden candidates', () => {
  const board = parse({ size: 4, givens: '.'.repeat(16), rules: [{ kind: 'thermo', cells: [0, 1, 2] }] });
  const all = listAll(variantEngine(board));
  const narrowed = listAll(
    variantEngine({ ...board, cells: board.cells.with(15, 2) }, [{ cell: 0, value: 1 }]),
  );
  expect(narrowed.length).toBeGreaterThan(0);
  expect(sorted(narrowed)).toEqual(sorted(all.filter((grid) => grid[15] === 2 && grid[0] !== 1)));
  expect(listAll(variantEngine(board))).toEqual(all);
});

test('true candidates are those of the solutions that brute force finds', () => {
  for (let run = 0; run < 150 * RUNS; run++) {
    const puzzle = randomVariant(SEED + run, run % 50 ? 4 : 6);
    const candidates = unionOf(bruteForceSolutions(puzzle), puzzle.size ** 2);
    expect(runToEnd(trueCandidatesTask(puzzle)), JSON.stringify(puzzle)).toEqual({
      candidates,
      complete: true,
    });
  }
  expect(runToEnd(trueCandidatesTask(SPARSE)).candidates).toEqual(unionOf(GRIDS, 81));
});

test('true candidates report what they have, and say when time ran out', () => {
  const task = trueCandidatesTask('.'.repeat(625));
  const { found, candidates } = task.next().value;
  expect(candidates.flat()).toHaveLength(found);
  task.return();
  expect(runToEnd(trueCandidatesTask('.'.repeat(625), { timeoutMs: 0 })).complete).toBe(false);
});

test.each([11, 13, 25])(
  'a jigsaw and a Latin square of size %i are filled as the checker demands',
  (size) => {
    // Broken diagonals are regions that suit any odd size.
    const diagonals = Array.from(
      { length: size * size },
      (_, cell) => (cell + Math.floor(cell / size)) % size,
    );
    for (const regions of [diagonals, null]) {
      const puzzle = { size, regions, givens: '.'.repeat(size * size), rules: [] };
      const cells = diagonals.map((_, cell) =>
        cell % 3 ? ((2 * cell + Math.floor(cell / size)) % size) + 1 : 0,
      );
      const search = variantEngine({ ...parse(puzzle), cells });
      search.advance(1e9, 1);
      expect(search.found).toBe(1);
      const solution = search.solution();
      search.release();
      expect(isVariantSolution(puzzle, solution)).toBe(true);
      expect(cells.every((given, cell) => !given || solution[cell] === given)).toBe(true);
    }
  },
);

test('a puzzle with more variables than the kernel has room for is refused', () => {
  const rules = Array.from({ length: 600 }, (_, cell) => ({ kind: 'renban', cells: [cell, cell + 1] }));
  expect(() => variantEngine(parse({ size: 25, givens: '.'.repeat(625), rules }))).toThrow(
    /over 574 renban lines/,
  );
});
