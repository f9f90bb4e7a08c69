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
