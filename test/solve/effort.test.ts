import { expect, it } from 'vitest';
import { runToEnd } from '../../src/core/task.js';
import { webAssemblyLinks } from '../../src/engine/cover/links-webassembly.js';
import * as pure from '../../src/entries/pure.js';
import { effortTask } from '../../src/solve/effort.js';
import { INKALA, INKALA_SOLUTION } from '../support/puzzles.js';

const effort = (puzzle, options) => runToEnd(effortTask(webAssemblyLinks, puzzle, options));

it("gives Knuth's figures for Inkala's puzzle, in both builds", () => {
  expect(effort(INKALA)).toMatchObject({ solutions: 1, updates: 50_570, complete: true });
  expect(pure.effort(INKALA)).toEqual(effort(INKALA));
});

it('gives another count, the same each time, for each seed', () => {
  const runs = [1, 2, 3, 1].map((seed) => effort(INKALA, { seed }));
  expect(runs.map((run) => run.solutions)).toEqual([1, 1, 1, 1]);
  expect(new Set(runs.map((run) => run.updates)).size).toBe(3);
  expect(runs[3]).toEqual(runs[0]);
});

it('works at other sizes', () => {
  expect(effort('.'.repeat(16))).toMatchObject({ solutions: 288, complete: true });
});

it('has nothing to do on a full grid', () => {
  expect(effort(INKALA_SOLUTION)).toEqual({
    solutions: 1,
    updates: 0,
    nodes: 1,
    profile: [],
    complete: true,
  });
});

it('stops at the root when givens clash', () => {
  expect(effort('11'.padEnd(81, '.'))).toMatchObject({ solutions: 0, nodes: 1, complete: true });
});

it('says when a limit stopped it', () => {
  expect(effort('.'.repeat(81), { limit: 5 })).toMatchObject({ solutions: 5, complete: false });
  expect(effort('.'.repeat(625), { timeoutMs: 0 }).complete).toBe(false);
});

it('refuses a bad seed', () => {
  expect(() => effort(INKALA, { seed: 0.5 })).toThrow('seed must be a whole number');
});
