// On a small problem, backtracking finishes before any other method has a turn. So each is run alone here.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Random } from '../../src/core/random.js';
import { runToEnd } from '../../src/core/task.js';
import { reasonForNone } from '../../src/cover/bounds/reason.js';
import { multiplyComponents } from '../../src/cover/counting/tally.js';
import { Best, costsOf } from '../../src/cover/optimizing/best.js';
import { branchAndBound } from '../../src/cover/optimizing/branch-and-bound.js';
import { bySurcharge } from '../../src/cover/optimizing/by-surcharge.js';
import { ClauseLearning } from '../../src/cover/optimizing/clause-learning.js';
import { byTable } from '../../src/cover/optimizing/methods.js';
import { modelOf } from '../../src/cover/problem/model.js';
import { pureCover } from '../../src/cover/search/pure-engines.js';
import { webAssemblyCover as engines } from '../../src/cover/search/webassembly-engines.js';
import * as cover from '../../src/entries/exact-cover.js';
import * as pure from '../../src/entries/exact-cover-pure.js';
import {
  allCovers,
  bruteForce,
  costOf,
  isCover,
  mediumProblem,
  smallProblems,
  variedProblem,
} from '../support/cover.js';
import { queens, SHAPES, tiling, withCosts } from '../support/cover-families.js';

const RUNS = Number(process.env.FUZZ_RUNS ?? 150);
const FIRST_SEED = Number(process.env.FUZZ_SEED ?? 0) * RUNS;
const tiny = fc.sample(smallProblems, { numRuns: RUNS, seed: FIRST_SEED }).map(({ items, options }) => ({
  items,
  options: options.map((option, at) => ({ ...option, cost: ((at * 7) % 5) - 1 })),
}));
const varied = Array.from({ length: RUNS }, (_, at) => variedProblem(FIRST_SEED + at));
const cases = [...tiny, ...varied].map((problem) => {
  const covers = allCovers(problem);
  return {
    problem,
    covers,
    least: covers.reduce((least, chosen) => Math.min(least, costOf(problem, chosen)), Infinity),
  };
});

/** It gets the bound at the root from branch and bound, and nothing else. */
function* withinBudget(model, best, kernels = engines) {
  const other = new Best(best.costs);
  runToEnd(branchAndBound(model, other));
  best.root = other.root;
  return !best.root || (yield* bySurcharge(kernels, model.problem, best));
}

function expectCheapest({ problem, least }, options) {
  if (least === Infinity) return expect(options).toBeUndefined();
  expect(isCover(problem, options)).toBe(true);
  expect(costOf(problem, options)).toBeCloseTo(least, 6);
}

it('has a reference that agrees with trying every subset, and cases of each kind', () => {
  for (const { problem, covers } of cases.slice(0, RUNS)) {
    expect(covers.map((chosen) => chosen.join('+')).sort()).toEqual(bruteForce(problem));
  }
  const counts = cases.slice(RUNS).map(({ covers }) => covers.length);
  expect(counts.filter((count) => count === 0).length).toBeGreaterThan(RUNS / 10);
  expect(counts.filter((count) => count > 20).length).toBeGreaterThan(RUNS / 10);
});

describe('agrees with brute force:', () => {
  it.each([undefined, 2000, 0])('the table of subproblems, in %s bytes', (maxBytes) => {
    for (const { problem, covers } of cases) {
      expect(runToEnd(multiplyComponents(problem, { engines, maxBytes })).count).toBe(BigInt(covers.length));
      const drawn = runToEnd(multiplyComponents(problem, { engines, maxBytes, random: new Random(1) }));
      expect(drawn.count).toBe(BigInt(covers.length));
      if (covers.length > 0) expect(isCover(problem, drawn.options)).toBe(true);
    }
  });

  it('clause learning', () => {
    for (const { problem, covers } of cases) {
      const options = runToEnd(new ClauseLearning(runToEnd(modelOf(problem))).run());
      expect(options && isCover(problem, options)).toBe(covers.length > 0 || undefined);
    }
  });

  it.each([
    ['branch and bound', branchAndBound],
    ['backtracking within a budget', withinBudget],
    ['the same without bitsets', (model, best) => withinBudget(model, best, pureCover)],
    ['the table of cheapest subproblems', byTable],
  ])('%s', (_, method) => {
    for (const each of cases) {
      const best = new Best(costsOf(each.problem));
      expect(runToEnd(method(runToEnd(modelOf(each.problem)), best))).toBe(true);
      expectCheapest(each, best.improvements.at(-1)?.options);
      expect(best.lowerBound).toBeLessThanOrEqual(each.least + 1e-6);
    }
  });

  it.each([cover, pure])('cheapest', (library) => {
    for (const each of cases) expectCheapest(each, library.cheapest(each.problem).solution?.options);
  });

  it('the counting arguments', () => {
    const explained = cases.filter(({ problem }) => runToEnd(reasonForNone(problem)));
    expect(explained.filter(({ covers }) => covers.length > 0)).toEqual([]);
    expect(explained.length).toBeGreaterThan(RUNS / 5);
  });
});

describe('agrees with backtracking on larger problems:', () => {
  it('clause learning, where it must restart and forget', () => {
    const boards = [
      tiling(10, 10, SHAPES.T4),
      tiling(8, 8, SHAPES.domino, [0, 63]),
      tiling(9, 10, SHAPES.Y5),
      tiling(10, 10, SHAPES.Y5),
    ];
    const medium = Array.from({ length: RUNS / 5 }, (_, at) => mediumProblem(FIRST_SEED + at));
    for (const problem of [...boards.map(cover.fromDlx), ...medium]) {
      const options = runToEnd(new ClauseLearning(runToEnd(modelOf(problem))).run());
      expect(options && isCover(problem, options)).toBe(
        cover.solve(problem, { engine: 'links' }).status === 'solved' || undefined,
      );
    }
  });

  it('the searches for the cheapest, where they must restart', () => {
    for (const [seed, text] of [queens(10), tiling(6, 8, SHAPES.L4), tiling(10, 10, SHAPES.Y5)].entries()) {
      const problem = cover.fromDlx(withCosts(text, 50, FIRST_SEED + seed));
      const costs = Array.from(cover.solutions(problem, { engine: 'links' }), ({ options }) =>
        costOf(problem, options),
      );
      for (const method of [branchAndBound, withinBudget]) {
        const best = new Best(costsOf(problem));
        runToEnd(method(runToEnd(modelOf(problem)), best));
        expect(best.cost).toBe(Math.min(...costs));
      }
    }
  });
});
