// The puzzles of ../shared/variants. Set ALL_VARIANTS=1 to add those that take seconds each.
import { expect, test } from 'vitest';
import { solve } from '../../src/entries/variants.js';
import { sharedLines } from '../support/shared.js';
import { isVariantSolution, valuesOfLine } from '../support/variant-checker.js';

const SLOWEST_MS = process.env.ALL_VARIANTS ? Number.MAX_VALUE : 1500;

test.each(['published', 'hard'])(
  'every puzzle of %s.jsonl gets the status and the solution on record',
  (file) => {
    const records = sharedLines(`variants/${file}.jsonl`).map((line) => JSON.parse(line));
    const chosen = records.filter(({ status, issMs }) => status !== 'unknown' && issMs < SLOWEST_MS);
    expect(chosen.length).toBeGreaterThan(70);
    for (const { name, puzzle, status, solution } of chosen) {
      const result = solve(puzzle);
      expect(result.status, name).toBe(status);
      if (status === 'unique') expect(result.solution.cells, name).toEqual(valuesOfLine(solution));
      if (status !== 'multiple') continue;
      expect(result.another.cells, name).not.toEqual(result.solution.cells);
      for (const { cells } of [result.solution, result.another])
        expect(isVariantSolution(puzzle, cells), name).toBe(true);
    }
  },
  600_000,
);
