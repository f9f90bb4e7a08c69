import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as cover from '../../src/entries/exact-cover.js';
import * as pure from '../../src/entries/exact-cover-pure.js';
import {
  bruteForce,
  independentChoices,
  isCover,
  listed,
  mediumProblem,
  queensText,
  smallProblems,
} from '../support/cover.js';

const METHODS = [
  ['bitsets', cover, 'bitsets'],
  ['links', cover, 'links'],
  ['pure', pure, 'auto'],
];
const queens = (size) => cover.fromDlx(queensText(size));
const partsOf = (count) => Array.from({ length: count }, (_, at) => ({ index: at + 1, count }));

describe.each(METHODS)('%s', (_, library, engine) => {
  it('agrees with brute force, as a whole and in parts', () => {
    fc.assert(
      fc.property(smallProblems, fc.integer({ min: 2, max: 4 }), (problem, parts) => {
        const expected = bruteForce(problem);
        expect(listed(library.solutions(problem, { engine }))).toEqual(expected);
        expect(library.count(problem, { engine })).toEqual({
          count: expected.length,
          complete: true,
          exact: `${expected.length}`,
        });
        expect(library.solve(problem, { engine }).status).toBe(expected.length > 0 ? 'solved' : 'none');
        const inParts = partsOf(parts).flatMap((part) => [...library.solutions(problem, { engine, part })]);
        expect(listed(inParts)).toEqual(expected);
      }),
    );
  });

  it('keeps row 0, equal rows and empty rows apart', () => {
    const rows = '110 101 101 110 110 000 000 001 110 101 010 100'
      .split(' ')
      .map((row) => [...row].map(Number));
    expect(listed(library.solutions(cover.fromMatrix(rows), { engine }))).toEqual(
      ['0+7', '1+10', '2+10', '3+7', '4+7', '7+8', '9+10', '7+10+11'].sort(),
    );
  });

  it('gives one empty solution when no item is primary, and does not repeat it', () => {
    for (const problem of [cover.fromMatrix([]), cover.fromMatrix([[1, 0]], { secondary: 2 })]) {
      const iterator = library.solutions(problem, { engine });
      expect(iterator.next().value).toEqual({ options: [], data: [] });
      expect(iterator.next()).toEqual({ done: true, value: { count: 1, complete: true } });
    }
  });

  it('stops at a limit or a time limit, and says so', () => {
    const endless = queens(30);
    expect(library.count(queens(8), { engine, limit: 10 })).toEqual({
      count: 10,
      complete: false,
      exact: '10',
    });
    expect(library.count(endless, { engine, limit: Infinity, timeoutMs: 5 }).complete).toBe(false);
  });

  it('gives up on a search that would not end', () => {
    // Twenty pigeons in nineteen holes.
    const names = (length, prefix) => Array.from({ length }, (_, index) => prefix + index);
    const [primary, secondary] = [names(20, 'p'), names(19, 'h')];
    const options = primary.flatMap((pigeon) => secondary.map((hole) => [pigeon, hole]));
    const problem = cover.fromNames({ primary, secondary, options });
    expect(library.solve(problem, { engine: engine === 'auto' ? 'links' : engine, timeoutMs: 5 })).toEqual({
      status: 'gave-up',
    });
  });

  it('keeps two live iterators apart', () => {
    const iterators = [queens(6), queens(7)].map((problem) => library.solutions(problem, { engine }));
    const found = [[], []];
    for (let round = 0; round < 50; round++) {
      for (const [at, iterator] of iterators.entries()) {
        const step = iterator.next();
        if (!step.done && step.value) found[at].push(step.value);
      }
    }
    expect(found.map((list) => new Set(listed(list)).size)).toEqual([4, 40]);
    expect(found[1].every((solution) => isCover(queens(7), solution.options))).toBe(true);
  });
});

it('finds the same solutions by both methods on larger problems, as a whole and in parts', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const problem = mediumProblem(seed);
      fc.pre(cover.count(problem, { engine: 'links', limit: 2000 }).complete);
      const found = [...cover.solutions(problem, { engine: 'bitsets' })];
      expect(found.every((solution) => isCover(problem, solution.options))).toBe(true);
      expect(listed(found)).toEqual(listed(cover.solutions(problem, { engine: 'links' })));
      expect(cover.count(problem).count).toBe(found.length);
      if (seed % 4) return;
      expect(listed(partsOf(2).flatMap((part) => [...cover.solutions(problem, { part })]))).toEqual(
        listed(found),
      );
    }),
  );
});

describe('parts', () => {
  it('are the same by every method', () => {
    for (const part of partsOf(3)) {
      const [first, ...others] = METHODS.map(([, library, engine]) =>
        listed(library.solutions(queens(8), { engine, part })),
      );
      for (const other of others) expect(other).toEqual(first);
    }
  });

  it('never change, since one job may run on several releases', () => {
    expect(partsOf(4).map((part) => cover.count(queens(10), { part }).count)).toMatchInlineSnapshot(`
      [
        180,
        184,
        189,
        171,
      ]
    `);
  });

  it('may outnumber the solutions', () => {
    expect(partsOf(50).reduce((sum, part) => sum + cover.count(queens(6), { part }).count, 0)).toBe(4);
  });

  it.each([{ index: 0, count: 2 }, { index: 3, count: 2 }, { index: 1, count: 0.5 }, '1/2', null])(
    'refuse %j',
    (part) => expect(() => cover.count(queens(4), { part })).toThrow(/^part\.\w+ must be a whole number/),
  );
});

describe('at the edges', () => {
  it.each([cover, pure])('searches 100,000 levels deep, with option indexes past 65,536', (library) => {
    const { solution } = library.solve(independentChoices(100_000, 1));
    expect(solution.options.every((option, at) => option === at)).toBe(true);
    expect(solution.options).toHaveLength(100_000);
  });

  it('stops counting at a million unless told otherwise', () => {
    expect(cover.count(independentChoices(40, 3))).toEqual({
      count: 1_000_000,
      complete: false,
      exact: '1000000',
    });
  });

  it('branches 100,000 levels deep', () => {
    expect(cover.count(independentChoices(100_000, 2), { limit: 10 }).count).toBe(10);
  });

  it('refuses bitsets for a problem too large for them', () => {
    expect(() => cover.count(independentChoices(70_000, 1), { engine: 'bitsets' })).toThrow(
      'too large for bitsets',
    );
  });

  it('names the engines that there are', () => {
    expect(() => pure.count(queens(4), { engine: 'bitsets' })).toThrow('one of auto, links');
  });
});

describe('estimate', () => {
  it('is exact on a uniform tree', () => {
    expect(cover.estimate(independentChoices(5, 3), { probes: 10 })).toEqual({
      solutions: 243,
      nodes: 364,
      solutionsError: 0,
      nodesError: 0,
      probes: 10,
      complete: true,
    });
  });

  it('comes near the true count, the same for a seed in both builds', () => {
    const estimate = cover.estimate(queens(8), { seed: 1, probes: 1000 });
    expect(Math.abs(estimate.solutions - 92)).toBeLessThan(4 * estimate.solutionsError);
    expect(estimate.solutionsError).toBeLessThan(15);
    expect(pure.estimate(queens(8), { seed: 1, probes: 1000 })).toEqual(estimate);
    expect(cover.estimate(queens(8), { seed: 2, probes: 1000 })).not.toEqual(estimate);
  });

  it('gives figures that are huge, and says when they are beyond it', () => {
    const huge = cover.estimate(independentChoices(600, 2), { probes: 3 });
    expect(huge).toMatchObject({ solutions: 2 ** 600, solutionsError: 0 });
    expect(huge.capped).toBeUndefined();
    const beyond = cover.estimate(independentChoices(1100, 2), { probes: 3 });
    expect(JSON.parse(JSON.stringify(beyond))).toMatchObject({ solutions: 1e300, capped: true });
  });

  it('stops at a time limit', () => {
    expect(cover.estimate(queens(8), { probes: 1e12, timeoutMs: 5 }).complete).toBe(false);
  });
});
