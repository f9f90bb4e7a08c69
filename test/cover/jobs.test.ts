import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { runToEnd } from '../../src/core/task.js';
import { compile } from '../../src/cover/problem/compile.js';
import { startSearch } from '../../src/cover/search/engines.js';
import { webAssemblyCover } from '../../src/cover/search/webassembly-engines.js';
import { halves, shareOf } from '../../src/engine/cover/resume-point.js';
import { count, solutions } from '../../src/entries/exact-cover.js';
import { bruteForce, independentChoices, listed, mediumProblem, smallProblems } from '../support/cover.js';

describe.each(['bitsets', 'links'])('a search by %s', (engine) => {
  const start = (problem) => runToEnd(startSearch(webAssemblyCover, engine, runToEnd(compile(problem))));

  /** Two copies of the search take turns, and the work is halved after each. */
  function inRelay(problem, budget) {
    const searches = [start(problem), start(problem)];
    const found = [];
    const waiting = [undefined];
    for (let turn = 0; waiting.length > 0; turn++) {
      const search = searches[turn % 3 ? 1 : 0];
      const resumePoint = waiting.pop();
      if (resumePoint) runToEnd(search.resume(resumePoint));
      const target = search.found + 1;
      search.advance(budget, target);
      if (search.found === target) found.push({ options: search.solution().sort((a, b) => a - b) });
      const rest = search.resumePoint();
      if (rest.length > 0) waiting.push(...(turn % 2 ? halves(rest) : [rest]));
    }
    for (const search of searches) search.release();
    return listed(found);
  }

  it('loses and repeats nothing when another copy resumes it at any step', () => {
    fc.assert(
      fc.property(smallProblems, fc.constantFrom(1, 40, 1e6), (problem, budget) => {
        expect(inRelay(problem, budget)).toEqual(bruteForce(problem));
      }),
    );
  });

  it('does the same on larger problems', () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const problem = mediumProblem(seed);
        fc.pre(count(problem, { limit: 200 }).complete);
        expect(inRelay(problem, 2000)).toEqual(listed(solutions(problem)));
      }),
    );
  });

  it('knows how much of a uniform tree is left', () => {
    const search = start(independentChoices(3, 4));
    while (search.found < 20) search.advance(1e6, 20);
    expect(shareOf(search.resumePoint())).toBe(44 / 64);
    expect(halves(search.resumePoint()).map(shareOf)).toEqual([28 / 64, 16 / 64]);
    expect(search.fraction).toBe(19 / 64);
  });

  it('counts on past 2^32', () => {
    const search = start(independentChoices(3, 4));
    search.found = 2 ** 32 - 10;
    while (!search.advance(1e6, Infinity));
    expect(search.found).toBe(2 ** 32 + 54);
  });
});
