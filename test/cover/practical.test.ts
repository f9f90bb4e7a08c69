// Problems that plain backtracking would not finish.
import { describe, expect, it, vi } from 'vitest';
import { Random } from '../../src/core/random.js';
import { runToEnd } from '../../src/core/task.js';
import { multiplyComponents } from '../../src/cover/counting/tally.js';
import { cheapestListing } from '../../src/cover/optimizing/cheapest.js';
import { pureCover as engines } from '../../src/cover/search/pure-engines.js';
import * as cover from '../../src/entries/exact-cover.js';
import * as pure from '../../src/entries/exact-cover-pure.js';
import { costOf, independentChoices, isCover, listed } from '../support/cover.js';
import {
  assignment,
  holesIn,
  queens,
  rota,
  SHAPES,
  shuffled,
  tiling,
  withCosts,
} from '../support/cover-families.js';

const { fromDlx } = cover;
const WEEK = { days: 7, shifts: 6, people: 10, min: 4, max: 6 };
const MONTH = {
  days: 31,
  shifts: 6,
  people: 12,
  min: 15,
  max: 16,
  away: 20,
  rest: true,
  weekly: 4,
  nights: 3,
};
const ALL = { limit: Infinity };

describe.each([
  ['WebAssembly', cover],
  ['pure', pure],
])('%s', (_, library) => {
  it.each([
    ["a week's rota", rota(WEEK)],
    ["a month's rota", rota(MONTH)],
    ['a board with holes', shuffled(tiling(20, 20, SHAPES.L3, holesIn(20, 8, 8)))],
  ])('finds a first solution of %s, and the same one again', (_, text) => {
    const problem = fromDlx(text);
    const { solution } = library.solve(problem);
    expect(isCover(problem, solution.options)).toBe(true);
    expect(library.solutions(problem).next().value).toEqual(solution);
  });

  it('counts beyond 2^53', () => {
    const problem = fromDlx(shuffled(tiling(12, 12, SHAPES.domino)));
    expect(library.count(problem, ALL)).toEqual({
      count: 53060477521960000,
      complete: true,
      exact: '53060477521960000',
    });
  });

  it('finds the cheapest assignment', () => {
    const problem = fromDlx(withCosts(assignment(14), 100));
    // The least cost of giving each set of jobs to the first people.
    const least = [0];
    for (let jobs = 1; jobs < 2 ** 14; jobs++) {
      const taken = [...Array(14).keys()].filter((job) => (jobs >> job) & 1);
      least[jobs] = Math.min(
        ...taken.map((job) => least[jobs ^ (1 << job)] + problem.options[14 * (taken.length - 1) + job].cost),
      );
    }
    const result = library.cheapest(problem);
    expect(result).toMatchObject({
      status: 'solved',
      cost: least.at(-1),
      lowerBound: least.at(-1),
      complete: true,
    });
    expect(isCover(problem, result.solution.options)).toBe(true);
  });
});

it.each([
  [
    rota({ ...WEEK, people: 8, max: 5 }),
    /^Items "d0s0", .* 42 times in all, but "p0", .* only 40 times, and every option covers the latter at least as often as the former\.$/,
  ],
  [rota({ ...WEEK, min: 5 }), /^Items "p0", .* 50 times in all, but "d0s0", .* only 42 times/],
  [rota({ ...MONTH, nights: 2 }), /^Items "d0s5", .* 31 times .* "p0n", .* only 24 times/],
  [tiling(40, 40, SHAPES.domino, [0, 1599]), /800 times .* only 798 times/],
  [tiling(11, 11, SHAPES.I3, [0]), /must be covered .* only/],
  [tiling(20, 20, SHAPES.L3), /400 times in all, but each option covers a multiple of 3 of them/],
  ['A 3|B\nA B\nB\n', /^Item "B" must be covered 3 times, but it is in 2 options\.$/],
  [
    'A B C | x y\nA x\nA y\nB x\nB y\nC x\nC y\n',
    /"A", "B" and "C" .* 3 times .*"x" and "y" can be covered only 2 times/,
  ],
])('says why there is no solution: %#', (text, reason) => {
  const problem = fromDlx(text);
  expect(cover.solve(problem)).toEqual({ status: 'none', reason: expect.stringMatching(reason) });
  expect(cover.count(problem)).toEqual({ count: 0, complete: true, exact: '0' });
});

it('gives no reason where only a search shows it', () => {
  expect(cover.solve(fromDlx(queens(3)))).toEqual({ status: 'none' });
});

it('lists every solution once, after another method has found the first', () => {
  // Thirteen pigeons have only twelve holes unless the last option of `switch` is taken.
  const names = (prefix, length) => Array.from({ length }, (_, at) => prefix + at);
  const pigeons = names('p', 13);
  const problem = cover.fromNames({
    primary: ['switch', ...pigeons],
    secondary: names('h', 12),
    options: [
      ['switch'],
      ...pigeons.flatMap((pigeon) => names('h', 12).map((hole) => [pigeon, hole])),
      ['switch', ...pigeons.slice(2)],
    ],
  });
  const found = [...cover.solutions(problem, { limit: 132 })];
  expect(new Set(listed(found)).size).toBe(132);
  expect(found.every(({ options }) => isCover(problem, options))).toBe(true);
  expect(cover.count(problem)).toMatchObject({ count: 132, complete: true });
});

describe('count', () => {
  it('has no limit to its size', () => {
    const result = cover.count(independentChoices(2000, 3), ALL);
    expect(result).toEqual({ count: Number.MAX_VALUE, complete: true, exact: `${3n ** 2000n}` });
  });

  it('multiplies parts that only backtracking can count', () => {
    const { items, options } = fromDlx(queens(11));
    const copies = [0, 1, 2, 3, 4];
    const problem = {
      items: copies.flatMap(() => items),
      options: copies.flatMap((copy) =>
        options.map((option) => ({ items: option.items.map((item) => item + copy * items.length) })),
      ),
    };
    expect(cover.count(problem, ALL).exact).toBe(`${2680n ** 5n}`);
    expect(isCover(problem, cover.sample(problem, { seed: 1 }).solution.options)).toBe(true);
  });

  it('takes multiplicities and colours', () => {
    const anyOf = { items: [{ name: 'A', min: 30, max: 30 }], options: Array(60).fill({ items: [0] }) };
    expect(cover.count(anyOf, ALL).exact).toBe('118264581564861424');
    // A path of 70 cells in 3 colours, with no two neighbours alike.
    const pairs = ['ab', 'ac', 'ba', 'bc', 'ca', 'cb'];
    const edges = [...Array(69).keys()];
    const path = cover.fromNames({
      primary: edges.map((at) => `e${at}`),
      secondary: [...edges, 69].map(String),
      options: edges.flatMap((at) =>
        pairs.map(([a, b]) => [`e${at}`, { name: `${at}`, color: a }, { name: `${at + 1}`, color: b }]),
      ),
    });
    expect(cover.count(path, ALL).exact).toBe(`${3n * 2n ** 69n}`);
  });

  it('keeps its limit, and adds up over parts', () => {
    const problem = fromDlx(tiling(10, 10, SHAPES.domino));
    expect(cover.count(problem, { limit: 1e11 })).toEqual({
      count: 1e11,
      complete: false,
      exact: '100000000000',
    });
    const parts = [1, 2].map((index) => cover.count(problem, { ...ALL, part: { index, count: 2 } }).count);
    expect(parts[0] + parts[1]).toBe(258_584_046_368);
  });
});

describe('sample', () => {
  // 36 tilings, which a random walk down the search tree would draw very unevenly.
  const board = fromDlx(tiling(4, 4, SHAPES.domino));

  it.each([
    ['backtracking', (seed) => cover.sample(board, { seed }).solution.options],
    [
      'the table',
      (seed) => runToEnd(multiplyComponents(board, { engines, random: new Random(seed) })).options,
    ],
  ])('is uniform by %s', (_, draw) => {
    const times = new Map();
    for (let seed = 0; seed < 1800; seed++) {
      const key = draw(seed).sort().join();
      times.set(key, (times.get(key) ?? 0) + 1);
    }
    expect(times.size).toBe(36);
    // Chi-squared with 35 degrees of freedom passes 67 once in a thousand times.
    expect([...times.values()].reduce((sum, seen) => sum + (seen - 50) ** 2 / 50, 0)).toBeLessThan(67);
  });

  it('draws the same for a seed in both builds, and otherwise something new', () => {
    const problem = fromDlx(tiling(12, 12, SHAPES.domino));
    const drawn = cover.sample(problem, { seed: 7 });
    expect(isCover(problem, drawn.solution.options)).toBe(true);
    expect(pure.sample(problem, { seed: 7 })).toEqual(drawn);
    expect(cover.sample(problem, { seed: 8 })).not.toEqual(drawn);
    expect(cover.sample(problem)).not.toEqual(cover.sample(problem));
  });

  it('draws nothing from a count that is not complete, or is 0', () => {
    expect(cover.sample(fromDlx(queens(30)), { timeoutMs: 30 })).toEqual({ status: 'gave-up' });
    expect(cover.sample(fromDlx(queens(3))).status).toBe('none');
  });
});

describe('cheapest', () => {
  it("finds the one free rota that is planted in a month's", () => {
    const problem = fromDlx(withCosts(rota(MONTH), 9));
    const planted = cover.solve(fromDlx(rota(MONTH))).solution.options;
    for (const [index, option] of problem.options.entries())
      option.cost = planted.includes(index) ? 0 : option.cost + 1;
    expect(cover.cheapest(problem)).toMatchObject({
      cost: 0,
      complete: true,
      solution: { options: planted },
    });
  });

  it('gives the best so far and a lower bound at a time limit', () => {
    const problem = fromDlx(withCosts(queens(50), 1000));
    // The clock stands still until the search has a solution and a bound, however slow the machine is.
    const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
    const listing = cheapestListing(engines, problem, { timeoutMs: 1 });
    for (let report = {}; !(report.cost && report.lowerBound); ) report = listing.next().value;
    clock.mockRestore();
    const result = runToEnd(listing);
    expect(result).toMatchObject({
      status: 'solved',
      complete: false,
      cost: costOf(problem, result.solution.options),
    });
    expect(result.lowerBound).toBeLessThan(result.cost);
    expect(cover.cheapest(fromDlx(rota(MONTH)), { timeoutMs: 0 })).toMatchObject({
      status: 'gave-up',
      complete: false,
    });
  });

  it('has a lower bound before it has solved a large relaxation', () => {
    const problem = fromDlx(withCosts(assignment(150), 1000));
    const bounds = new Set(Array.from(cheapestListing(engines, problem), (report) => report.lowerBound ?? 0));
    expect(bounds.size).toBeGreaterThan(2);
    expect(Math.max(...bounds)).toBe(cover.cheapest(problem).cost);
  });

  it('says why there is no solution', () => {
    const result = cover.cheapest(fromDlx(rota({ ...WEEK, people: 8, max: 5 })));
    expect(result).toEqual({
      status: 'none',
      complete: true,
      reason: expect.stringContaining('only 40 times'),
    });
  });

  it('takes costs from each builder', () => {
    const options = [
      { items: ['A', 'B'], cost: 1 },
      { items: ['A'], cost: 2.5 },
      { items: ['B'], cost: -2 },
    ];
    expect(cover.cheapest(cover.fromNames({ primary: ['A', 'B'], options })).cost).toBe(0.5);
    expect(cover.cheapest(cover.fromMatrix([[1], [1], [1]], { cost: [3, 2, 4] })).solution.options).toEqual([
      1,
    ]);
    expect(cover.cheapest(fromDlx('A B | x\nA |1 x:r B |2\nA B |4\n')).cost).toBe(3);
  });

  it.each([Number.NaN, Infinity, '3', null, 2 ** 53])(
    'refuses the cost %s, which other calls ignore',
    (cost) => {
      const problem = cover.fromNames({ primary: ['A'], options: [{ items: ['A'], cost }] });
      expect(() => cover.cheapest(problem)).toThrow(/cost/);
      expect(cover.count(problem).count).toBe(1);
    },
  );
});
