import { createSolver as createFullSolver } from 'dancing-grid/worker/full';
import { createSolver } from 'dancing-grid/worker/variants';
import { describe, expect, onTestFinished, test } from 'vitest';
import { automaton, count, format, parse, solve, solveAll } from '../../src/entries/variants.js';
import { INKALA } from '../support/puzzles.js';
import { randomVariant } from '../support/random-variants.js';

describe.each([
  ['worker/variants', createSolver],
  ['worker/full', createFullSolver],
])('%s', (_, create) => {
  function open(options) {
    const solver = create(options);
    onTestFinished(() => solver.close());
    return solver;
  }

  test("gives the entry's results, with rules of one's own", async () => {
    const solver = open();
    const odd = automaton(
      [0, 5],
      { start: 0, next: (sum, value) => (sum + value) % 2, accept: (sum) => sum === 1 },
      { size: 4 },
    );
    const puzzle = { size: 4, rules: [odd] };
    expect(await solver.solve(puzzle)).toEqual(solve(puzzle));
    expect(await solver.count(puzzle)).toEqual(count(puzzle));
    const listed = [];
    for await (const board of solver.solutions(puzzle)) listed.push(board);
    expect(listed).toHaveLength(count(puzzle).count);
  });

  test('keeps warnings in a batch that two threads share', async () => {
    const link = format(parse({ size: 4, ruleset: 'The corners are odd.' }), 'fpuzzles-link');
    const text = [INKALA, link, ...[1, 2, 3].map((seed) => JSON.stringify(randomVariant(seed, 4)))].join(
      '\n',
    );
    const results = await open({ threads: 2 }).solveAll(text);
    expect(results).toEqual(solveAll(text));
    expect(results[1].warnings).toHaveLength(1);
  });

  test('reports progress, and can be cancelled', async () => {
    const controller = new AbortController();
    const options = {
      limit: Infinity,
      signal: controller.signal,
      onProgress: () => controller.abort('enough'),
    };
    await expect(open().count({ rules: [{ kind: 'anti-king' }] }, options)).rejects.toBe('enough');
  });
});
