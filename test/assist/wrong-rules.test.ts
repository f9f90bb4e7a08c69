import { expect, test } from 'vitest';
import { check } from '../../src/assist/public.js';
import { Random } from '../../src/core/random.js';
import { parse } from '../../src/variants/parse.js';
import { randomVariant } from '../support/random-variants.js';
import { bruteForceSolutions } from '../support/variant-checker.js';

const cage = (sum, ...cells) => ({ kind: 'cage', cells, sum });
const KILLER = {
  size: 4,
  givens: '1..............1',
  rules: [cage(3, 0, 1), cage(4, 2, 6), cage(6, 3, 7), cage(5, 4, 8), cage(5, 5, 9), cage(7, 10, 11)],
};
const countOf = (puzzle) => bruteForceSolutions(puzzle).length;

test('a mistyped sum is named, with the number that makes the puzzle unique', () => {
  expect(check(KILLER).status).toBe('unique');
  const { status, explanations } = check({ ...KILLER, rules: KILLER.rules.with(2, cage(9, 3, 7)) });
  expect(status).toBe('none');
  expect(explanations).toEqual([
    {
      kind: 'wrong-rule',
      rule: 2,
      text: 'The 9 cage at r1c4 may be wrong. With sum 6, the puzzle has exactly one solution.',
      changes: [],
      corrections: [cage(6, 3, 7)],
    },
  ]);
});

test('on random variants with a spoiled rule or given, the suspects are those of brute force', () => {
  const kinds = new Set();
  for (let seed = 0; seed < 150; seed++) {
    const board = parse(randomVariant(seed, 4));
    const random = new Random(seed);
    const spoiled = random.below(board.rules.length);
    const rules = board.rules.map((rule, index) =>
      index === spoiled && rule.sum && rule.kind !== 'xv' ? { ...rule, sum: rule.sum + 1 } : rule,
    );
    const puzzle = {
      ...board,
      rules,
      cells: seed % 2 ? board.cells.with(random.below(16), 1 + random.below(4)) : board.cells,
    };
    if (countOf(puzzle) > 0) continue;
    const { explanations, repairs } = check(puzzle);
    const atFault = [...rules.keys()].filter(
      (index) => countOf({ ...puzzle, rules: rules.toSpliced(index, 1) }) > 0,
    );
    expect(explanations.map(({ rule }) => rule)).toEqual(expect.arrayContaining(atFault));
    for (const { kind, rule, corrections = [], changes } of explanations) {
      kinds.add(corrections.length > 0 ? 'corrected' : kind);
      for (const correction of corrections)
        expect(countOf({ ...puzzle, rules: rules.with(rule, correction) })).toBe(1);
      if (kind === 'wrong-rule') expect(atFault.includes(rule) || corrections.length > 0).toBe(true);
      else
        expect(
          countOf({
            ...puzzle,
            cells: changes.reduce((cells, { cell, to }) => cells.with(cell, to), puzzle.cells),
          }),
        ).toBe(1);
    }
    const single = puzzle.cells.flatMap((from, cell) => [0, 1, 2, 3, 4].map((to) => ({ cell, from, to })));
    const expected = single.filter(
      ({ cell, to }) => countOf({ ...puzzle, cells: puzzle.cells.with(cell, to) }) === 1,
    );
    expect(new Set(repairs)).toEqual(new Set(expected));
  }
  expect([...kinds]).toEqual(expect.arrayContaining(['corrected', 'wrong-rule', 'wrong-given']));
});
