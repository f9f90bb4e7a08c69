import { afterAll, expect, it } from 'vitest';
import { fromDlx } from '../../src/entries/exact-cover.js';
import { createSolver, DancingGridError } from '../../src/entries/worker-full.js';
import { isCover, queensText } from '../support/cover.js';

const solver = createSolver();
afterAll(() => solver.close());

it('reports progress, can be cancelled, and goes on to the next call', async () => {
  const controller = new AbortController();
  const reports = [];
  const onProgress = (progress) => {
    if (progress.found > 0 && reports.push(progress) === 2) controller.abort();
  };
  const options = { limit: Infinity, signal: controller.signal, onProgress };
  await expect(solver.countCover(fromDlx(queensText(20)), options)).rejects.toMatchObject({
    name: 'AbortError',
  });
  expect(reports[1].fraction).toBeGreaterThan(reports[0].fraction);
  expect(await solver.countCover(fromDlx(queensText(8)))).toEqual({ count: 92, complete: true });
});

it('solves, lists and estimates', async () => {
  const problem = fromDlx(queensText(6));
  const found = [];
  for await (const solution of solver.coverSolutions(problem)) found.push(solution);
  expect(found.map(({ options }) => isCover(problem, options))).toEqual([true, true, true, true]);
  expect(await solver.solveCover(problem)).toEqual({ status: 'solved', solution: found[0] });
  expect(await solver.estimateCover(problem, { probes: 5 })).toMatchObject({ probes: 5, complete: true });
});

it("rejects a bad problem with the package's error", async () => {
  await expect(solver.solveCover({ items: [], options: [{ items: [0] }] })).rejects.toThrow(DancingGridError);
});
