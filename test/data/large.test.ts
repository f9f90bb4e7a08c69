import { expect, test } from 'vitest';
import { permute } from '../../src/board/permute.js';
import { Random } from '../../src/core/random.js';
import { learningEngine } from '../../src/solve/engines/any-size.js';
import { boardOf, isSolutionOf, lineOf } from '../support/reference.js';
import { drain } from '../support/searches.js';
import { sharedLines } from '../support/shared.js';

function expectSolutions(puzzle, limit, count) {
  const { solutions } = drain(learningEngine(puzzle), limit);
  expect(solutions.map((cells) => isSolutionOf(puzzle, { cells }))).toEqual(new Array(count).fill(true));
}

function puzzlesOf(file) {
  return sharedLines(`puzzles/${file}.txt`).map((line) => boardOf(line));
}

test.each(['16-janko', '16-top44'])('proves each of %s unique, as given and permuted', (file) => {
  const random = new Random(1);
  for (const puzzle of puzzlesOf(file)) {
    expectSolutions(puzzle, 2, 1);
    expectSolutions(permute(puzzle, random), 2, 1);
  }
});

test('solves each of 25-random45', () => {
  for (const puzzle of puzzlesOf('25-random45')) expectSolutions(puzzle, 1, 1);
});

test('solves the second and third of 25-frisch', () => {
  for (const puzzle of puzzlesOf('25-frisch').slice(1, 3)) expectSolutions(puzzle, 1, 1);
});

test('the learning engine gets the published counts of counted.txt', () => {
  for (const row of sharedLines('puzzles/counted.txt')) {
    const [line, count, solution] = row.split(':');
    const { solutions } = drain(learningEngine(boardOf(line)));
    expect(solutions.length).toBe(Number(count));
    if (solutions.length === 1) expect(lineOf({ cells: solutions[0] })).toBe(solution);
  }
});
