import { describe, expect, test } from 'vitest';
import { count, solve, solveAll } from '../../src/entries/main.js';
import * as pure from '../../src/entries/pure.js';
import { boardOf, isSolutionOf, lineOf } from '../support/reference.js';
import { sharedLines } from '../support/shared.js';

const set = (name) => sharedLines(`puzzles/${name}.txt`);

describe.each([
  ...['17-clue', 'top1465', 'hardest-1106', 'hardest-11plus', 'unbiased', 'easy', '16-janko'].map((name) => [
    name,
    set(name),
    'unique',
  ]),
  ['rated', set('rated').map((line) => line.split(/\s+/)[1]), 'unique'],
  ['many-solutions', set('many-solutions'), 'multiple'],
])('%s', (_, lines, expected) => {
  const isRight = (line, { status, solution }) =>
    status === expected && isSolutionOf(boardOf(line), solution);

  test.each(['auto', 'dlx'])('is solved by %s', (engine) => {
    expect(lines.filter((line) => !isRight(line, solve(line, { engine })))).toEqual([]);
  });

  test('is solved as a batch', () => {
    const results = solveAll(lines.join('\n')).map(({ status, solution }) => ({
      status,
      solution: boardOf(solution),
    }));
    expect(lines.filter((line, index) => !isRight(line, results[index]))).toEqual([]);
  });

  test('is solved without WebAssembly, as far as one in ten goes', () => {
    const sample = lines.filter((_, index) => index % 10 === 0);
    expect(sample.filter((line) => !isRight(line, pure.solve(line)))).toEqual([]);
  });
});

test.each(['auto', 'dlx', 'learning'])('%s gives the counts and solutions of counted.txt', (engine) => {
  for (const [puzzle, solutions, solution] of set('counted').map((line) => line.split(':'))) {
    expect(count(puzzle, { engine })).toMatchObject({ count: Number(solutions), complete: true });
    if (solutions === '1') expect(lineOf(solve(puzzle, { engine }).solution)).toBe(solution);
  }
});
