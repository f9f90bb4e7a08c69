import { createSolver } from 'dancing-grid/worker/full';
import { expect, test } from 'vitest';
import { cli } from '../support/cli.js';
import { bruteForceSolutions } from '../support/variant-checker.js';

const PUZZLE = {
  size: 4,
  givens: '.'.repeat(16),
  rules: [
    { kind: 'cage', cells: [0, 1], sum: 7 },
    { kind: 'thermo', cells: [4, 8, 9] },
    { kind: 'greater', cells: [2, 3] },
    { kind: 'black-dot', cells: [13, 14] },
  ],
};
const [SOLUTION] = bruteForceSolutions(PUZZLE);
const input = JSON.stringify(PUZZLE);

test.each([
  ['hint', /^Rising values: r3c1 is second on the thermometer/],
  ['explain', /The 7 cage at r1c1 can only be 3 and 4.*The puzzle is solved/s],
  ['rate', /^\d\.\d \w+ [\w-]+ \(a variant: the number is not on the Sudoku Explainer scale\)/],
  ['sweep', /^Sweep 1/],
  ['prove', /This is the only solution/],
])('%s uses the rules', (command, text) => {
  const { stdout, status } = cli([command], { input });
  expect(stdout).toMatch(text);
  expect(status).toBe(0);
});

test('so does the full worker', async () => {
  const solver = createSolver();
  const [{ step }, { solution, tree }] = await Promise.all([solver.hint(input), solver.prove(PUZZLE)]);
  const reopened = await solver.loadTree(await solver.saveTree(tree));
  solver.close();
  expect(step.rules).toEqual([1]);
  expect(solution.cells).toEqual(SOLUTION);
  expect(reopened).toEqual(tree);
});

test('check sends nobody to the givens when the rules contradict each other', () => {
  const rules = [0, 2].map((cell) => ({ kind: 'cage', cells: [cell, cell + 1], sum: 30 }));
  const { stdout } = cli(['check', JSON.stringify({ givens: '...............1', rules })]);
  expect(stdout).toContain('The rules contradict each other');
  expect(stdout).not.toContain('--confirmed');
});
