import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { explain, hint, rate } from 'dancing-grid/assist';
import { createSolver } from 'dancing-grid/worker/full';
import { expect, onTestFinished, test } from 'vitest';
import { cli, folderWith } from '../support/cli.js';
import { VARIED_PUZZLES } from '../support/logic.js';
import { INKALA } from '../support/puzzles.js';

const SMALL = '.4.22......3..4.';
const SEVERAL = '.....1..1.43.31.';
const WRONG = ['--entries', '3...............'];

test('rate prints a line for each puzzle, and fails if one has no rating', () => {
  expect(cli(['rate', SMALL, SEVERAL])).toMatchObject({
    status: 1,
    lines: ['1.2 easy hidden-single', 'multiple'],
  });
  const [puzzle] = VARIED_PUZZLES;
  expect(cli(['rate', '--json', puzzle])).toMatchObject({
    status: 0,
    objects: [{ puzzle, ...rate(puzzle) }],
  });
});

test('hint gives one step, or less, or the mistake', () => {
  expect(cli(['hint', '--json', SMALL]).objects).toMatchObject([
    { status: 'unique', steps: [hint(SMALL).step] },
  ]);
  expect(cli(['hint', '--json', '--degree', 'where', SMALL]).objects).toMatchObject([
    { text: 'Look at box 2.', steps: [] },
  ]);
  expect(cli(['hint', SMALL, ...WRONG])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^The 3 in r1c1 is wrong/),
  });
  expect(cli(['hint', SEVERAL]).status).toBe(1);
});

test('explain numbers its steps and draws each', () => {
  const folder = folderWith();
  const { steps } = explain(SMALL);
  const { lines, status } = cli(['explain', SMALL, '--svg', folder]);
  expect(status).toBe(0);
  expect(lines).toEqual([
    ...steps.map(({ title, text }, index) => `${index + 1}. ${title}: ${text}`),
    'The puzzle is solved.',
  ]);
  expect(readdirSync(folder)).toHaveLength(steps.length);
  expect(readFileSync(join(folder, 'step-001.svg'), 'utf8')).toContain(steps[0].title);
});

test('explain fails when it cannot reach the solution', () => {
  expect(cli(['explain', SMALL, ...WRONG])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('r1c1 is wrong'),
  });
  expect(cli(['explain', '--json', '--timeout', '0.005', INKALA])).toMatchObject({
    status: 1,
    objects: [{ status: 'gave-up' }],
  });
});

test('a worker gives the same answers, and can be stopped in the middle of one', async () => {
  const solver = createSolver();
  onTestFinished(() => solver.close());
  const [puzzle] = VARIED_PUZZLES;
  expect(await solver.hint(puzzle, { degree: 'where' })).toEqual(hint(puzzle, { degree: 'where' }));
  expect(await solver.explain(puzzle)).toEqual(explain(puzzle));
  const stop = new AbortController();
  const stopped = solver.explain(INKALA, { signal: stop.signal, onProgress: () => stop.abort() });
  await expect(stopped).rejects.toThrow(/abort/i);
  expect(await solver.rate(puzzle)).toEqual(rate(puzzle));
});
