import { expect, test } from 'vitest';
import { replayProof } from '../../bench/proof-checker.js';
import { check, prove, saveTree } from '../../src/assist/public.js';
import { Random } from '../../src/core/random.js';
import { solve } from '../../src/entries/main.js';
import { withValue } from '../support/assist.js';
import { boardOf } from '../support/reference.js';
import { sharedLines } from '../support/shared.js';

const janko = sharedLines('puzzles/16-janko.txt').map((line) => boardOf(line));

test('every proof for 16-janko replays, and is short', () => {
  const needAssumptions = janko.flatMap((puzzle, index) => {
    const { solution, tree } = prove(puzzle);
    expect(replayProof(saveTree(tree))).toEqual({ exhaustive: true, solutions: [solution.cells] });
    expect(tree.nodes.length).toBeLessThan(10);
    return tree.nodes.length > 1 ? [index + 1] : [];
  });
  expect(needAssumptions).toEqual([19, 26, 27, 28, 29, 30, 39, 40, 51, 53, 54, 55]);
});

test('check finds a wrong digit in each puzzle of 16-janko', () => {
  const random = new Random(6);
  for (const puzzle of janko) {
    const cell = random.below(256);
    const from = ((solve(puzzle).solution.cells[cell] + random.below(15)) % 16) + 1;
    const spoiled = withValue(puzzle, cell, from);
    const { status, repairs } = check(spoiled);
    if (status !== 'unique') expect(repairs).toContainEqual({ cell, from, to: puzzle.cells[cell] });
    for (const { cell, to } of repairs)
      expect(solve(withValue(spoiled, cell, to), { engine: 'dlx' }).status).toBe('unique');
  }
});

test('a row of 16-janko typed one cell to the right comes before the repair that gives another puzzle', () => {
  const paper = janko[2];
  const cells = [0, ...paper.cells.slice(0, 15), ...paper.cells.slice(16)];
  const { repairs, explanations } = check({ ...paper, cells });
  for (const { cell, to } of explanations[0].changes) cells[cell] = to;
  expect([repairs.length > 0, explanations[0].kind, cells]).toEqual([true, 'shifted-line', paper.cells]);
});

test('check finds a mistyped sum in published killers', () => {
  const published = sharedLines('variants/published.jsonl').map((line) => JSON.parse(line));
  const killers = published.filter(
    ({ status, issMs, puzzle }) =>
      status === 'unique' &&
      issMs < 20 &&
      puzzle.size === 9 &&
      puzzle.rules.some(({ kind, sum }) => kind === 'cage' && sum),
  );
  expect(killers.length).toBeGreaterThan(5);
  for (const { puzzle } of killers.slice(0, 8)) {
    const rule = puzzle.rules.findIndex(({ kind, sum }) => kind === 'cage' && sum);
    const rules = puzzle.rules.with(rule, { ...puzzle.rules[rule], sum: puzzle.rules[rule].sum + 1 });
    const { status, explanations } = check({ ...puzzle, rules });
    if (status !== 'unique')
      expect(explanations.find((found) => found.rule === rule).corrections).toContainEqual(
        puzzle.rules[rule],
      );
  }
});
