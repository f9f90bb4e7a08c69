import { expect, test } from 'vitest';
import { brokenRules } from '../../src/variants/broken-rules.js';
import { describeRules, ruleName } from '../../src/variants/describe.js';
import { parse } from '../../src/variants/parse.js';
import { DEFINITIONS } from '../../src/variants/rules/registry.js';
import { chooser, randomRule, randomVariant } from '../support/random-variants.js';
import { bruteForceSolutions, GLOBAL_KINDS, LOCAL_KINDS, ruleHolds } from '../support/variant-checker.js';

test('the plain checker knows every kind', () => {
  expect([...LOCAL_KINDS, ...GLOBAL_KINDS].sort()).toEqual(Object.keys(DEFINITIONS).sort());
});

test('the plain checker finds the known numbers of 4×4 grids', () => {
  const count = (puzzle) => bruteForceSolutions({ size: 4, ...puzzle }).length;
  const diagonals = ['falling', 'rising'].map((direction) => ({ kind: 'diagonal', direction }));
  expect([count({}), count({ regions: null }), count({ rules: diagonals })]).toEqual([288, 576, 48]);
});

test.each(LOCAL_KINDS)('%s compiles to constraints that hold just when it does, on any values', (kind) => {
  const random = chooser(1);
  const verdicts = new Set();
  for (let run = 0; run < 400; run++) {
    const size = random.pick([4, 4, 6, 9]);
    const rule = randomRule(kind, size, random);
    // An index relies on its row or column having no repeat.
    const order = random.shuffled([...Array(size).keys()]);
    const cells = Array.from({ length: size * size }, (_, cell) =>
      kind === 'index' ? order[(cell + Math.floor(cell / size)) % size] + 1 : random.between(1, size),
    );
    const board = parse({ size, cells, regions: kind === 'index' ? null : undefined, rules: [rule] });
    const holds = ruleHolds(rule, cells, board);
    expect(brokenRules(board).length === 0, JSON.stringify({ rule, cells })).toBe(holds);
    verdicts.add(holds);
  }
  expect(verdicts.size).toBe(2);
});

test('no rule is called broken in a puzzle that has a solution', () => {
  const solvable = Array.from({ length: 150 }, (_, seed) => randomVariant(seed, 4)).flatMap((puzzle) =>
    bruteForceSolutions(puzzle, 1).map((grid) => ({
      ...puzzle,
      givens: grid.map((value, cell) => (cell % 3 ? value : '.')).join(''),
    })),
  );
  expect(solvable.length).toBeGreaterThan(80);
  for (const puzzle of solvable) expect(brokenRules(parse(puzzle))).toEqual([]);
});

test.each([
  [{ kind: 'cage', cells: [0, 1, 2], sum: 6 }, '4..', [0, 1, 2]],
  [{ kind: 'thermo', cells: [0, 1, 2] }, '5.6', [0, 1, 2]],
  [{ kind: 'arrow', bulb: [0], cells: [1, 2] }, '33.', [0, 1, 2]],
  [{ kind: 'renban', cells: [0, 1, 2] }, '1.4', [0, 1, 2]],
  [{ kind: 'skyscraper', cells: [0, 1, 2], count: 2 }, '9..', [0, 1, 2]],
  [{ kind: 'anti-knight' }, '..1..........1', [2, 13]],
  [{ kind: 'non-consecutive' }, '.45', [1, 2]],
])('givens break %j before its cells are all filled', (rule, givens, cells) => {
  const board = parse({ givens: givens.padEnd(81, '.'), rules: [{ kind: 'windoku' }, rule] });
  expect(brokenRules(board)).toMatchObject([{ rule: 1, kind: rule.kind, cells }]);
});

test('rules are named by their clue and place, and each sort is stated once', () => {
  const board = parse({
    rules: [
      { kind: 'cage', cells: [0, 1], sum: 17 },
      { kind: 'cage', cells: [2, 3] },
      { kind: 'black-dot', cells: [9, 10] },
      { kind: 'anti-king' },
    ],
  });
  expect(board.rules.map((rule) => ruleName(rule, board))).toEqual([
    'the 17 cage at r1c1',
    'the cage at r1c3',
    'the black dot between r2c1 and r2c2',
    'the anti-king rule',
  ]);
  expect(describeRules(board)).toEqual([
    'Place 1 to 9 once each in every row, column and box.',
    expect.stringContaining('dashed cage'),
    'Of digits joined by a black dot, one is twice the other.',
    "Cells a king's move apart hold different digits.",
  ]);
});
