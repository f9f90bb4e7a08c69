import { createSolver, DancingGridError } from 'dancing-grid/worker/full';
import { afterAll, expect, it } from 'vitest';
import { cheapest, fromDlx, sample } from '../../src/entries/exact-cover.js';
import { isCover, queensText } from '../support/cover.js';
import { SHAPES, tiling, withCosts } from '../support/cover-families.js';

const solver = createSolver();
afterAll(() => solver.close());

it('reports progress, can be cancelled, and goes on to the next call', async () => {
  const controller = new AbortController();
  const reports = [];
  const onProgress = (progress) => {
    if (progress.found > 0) reports.push(progress);
    if (progress.fraction > reports[0]?.fraction) controller.abort();
  };
  const options = { limit: Infinity, signal: controller.signal, onProgress };
  await expect(solver.countCover(fromDlx(queensText(20)), options)).rejects.toMatchObject({
    name: 'AbortError',
  });
  expect(reports.at(-1).fraction).toBeGreaterThan(reports[0].fraction);
  expect(await solver.countCover(fromDlx(queensText(8)))).toEqual({ count: 92, complete: true, exact: '92' });
});

it('solves, lists and estimates', async () => {
  const problem = fromDlx(queensText(6));
  const found = [];
  for await (const solution of solver.coverSolutions(problem)) found.push(solution);
  expect(found.map(({ options }) => isCover(problem, options))).toEqual([true, true, true, true]);
  expect(await solver.solveCover(problem)).toEqual({ status: 'solved', solution: found[0] });
  expect(await solver.estimateCover(problem, { probes: 5 })).toMatchObject({ probes: 5, complete: true });
});

it('counts without listing, and draws what the library draws', async () => {
  const problem = fromDlx(tiling(12, 12, SHAPES.domino));
  expect((await solver.countCover(problem, { limit: Infinity })).exact).toBe('53060477521960000');
  expect(await solver.sampleCover(problem, { seed: 4 })).toEqual(sample(problem, { seed: 4 }));
});

it('reports each improvement on the way to the cheapest solution', async () => {
  const problem = fromDlx(withCosts(tiling(12, 12, SHAPES.L3), 100));
  const reports = [];
  const result = await solver.cheapestCover(problem, {
    onProgress: (report) => report.solution && reports.push(report),
  });
  expect(result).toEqual(cheapest(problem));
  expect(reports.length).toBeGreaterThan(1);
  expect(reports.map(({ found }) => found)).toEqual(reports.map((_, at) => at + 1));
  expect(reports.every(({ cost }, at) => at === 0 || cost < reports[at - 1].cost)).toBe(true);
  expect(reports.at(-1)).toMatchObject({ cost: result.cost, solution: result.solution });
});

it('cancels a search for the cheapest, and ends one whose onProgress throws', async () => {
  const problem = fromDlx(withCosts(queensText(60), 1000));
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: ({ solution }) => solution && controller.abort() };
  await expect(solver.cheapestCover(problem, options)).rejects.toMatchObject({ name: 'AbortError' });
  const onProgress = ({ solution }) => solution && JSON.parse('{');
  await expect(solver.cheapestCover(problem, { onProgress })).rejects.toThrow(SyntaxError);
});

it("rejects a bad problem with the package's error", async () => {
  await expect(solver.solveCover({ items: [], options: [{ items: [0] }] })).rejects.toThrow(DancingGridError);
});
