import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { count, format, parse, parseAll, solve, solveAll } from '../../src/entries/variants.js';
import { recordsOf } from '../../src/text/records.js';
import { VARIANT_FORMATS } from '../../src/variants/formats/list.js';
import { INKALA } from '../support/puzzles.js';
import { randomVariant } from '../support/random-variants.js';
import { bruteForceSolutions } from '../support/variant-checker.js';

const SAVED = readFileSync(new URL('./fixtures/puzzle-version-1.json', import.meta.url), 'utf8').trim();
const puzzles = Array.from({ length: 40 }, (_, seed) => randomVariant(seed, 4));

test('version 1 opens whole, and is written as it was', () => {
  expect(format(parse(SAVED), 'json')).toBe(SAVED);
  expect(count(SAVED).count).toBe(bruteForceSolutions(JSON.parse(SAVED)).length);
});

test.each(['json', 'line', 'rows', 'grid', undefined])(
  'the layout %s drops no rule of a puzzle',
  (layout) => {
    for (const board of puzzles.map((puzzle) => parse(puzzle)))
      expect(parse(format(board, layout))).toEqual(board);
  },
);

test('a solution is written as cells, with the borders of its regions', () => {
  const solution = parse({ ...JSON.parse(SAVED), givens: '1234412334122341' });
  expect(format(solution, 'line')).toBe('1234412334122341');
  expect(format(solution).split('\n').slice(0, 5)).toEqual([
    '+-----------+---+',
    '| 1   2   3 | 4 |',
    '|   +-------+   |',
    '| 4 | 1   2   3 |',
    '+---+-------+---+',
  ]);
});

test('JSON lines, a JSON list and records with a "puzzle" are read, among classic puzzles too', () => {
  const boards = puzzles.map((puzzle) => parse(puzzle));
  expect(parseAll(puzzles.map((puzzle) => JSON.stringify(puzzle)).join('\r\n'))).toEqual(boards);
  expect(parseAll(JSON.stringify(puzzles, null, 2))).toEqual(boards);
  expect(parseAll(JSON.stringify({ name: 'Book', puzzles }))).toEqual(boards);
  expect(parseAll(puzzles.map((puzzle) => JSON.stringify({ name: '#1', puzzle })).join('\n'))).toEqual(
    boards,
  );
  expect(solveAll(`${INKALA}\n${SAVED}\n${INKALA}`).map(({ status }) => status)).toEqual([
    'unique',
    solve(SAVED).status,
    'unique',
  ]);
});

test("a board shares no array with the caller's, and changes to it are seen", () => {
  const rule = { kind: 'cage', cells: [0, 1], sum: 3 };
  const board = parse({ size: 4, rules: [rule] });
  rule.cells.push(2);
  expect(count(board).count).toBe(48);
  board.rules.push({ kind: 'greater', cells: [0, 1] });
  expect(count(board).count).toBe(24);
});

test.each([
  [{ rules: [{ kind: 'anti-king' }, { kind: 'thermometer' }] }, /Rule 1 has the unknown kind "thermometer"/],
  [{ rules: [{ kind: 'constructor' }] }, /Rule 0 has the unknown kind/],
  [{ rules: [{ kind: 'cage', cells: [0], total: 5 }] }, /Rule 0 \(cage\) has the unknown key "total"/],
  [
    { rules: [{ kind: 'cage', cells: [0, 81] }] },
    /Rule 0 \(cage\): "cells" at index 1 must be a cell of the grid.*81/,
  ],
  [{ rules: [{ kind: 'cage', cells: [3, 3] }] }, /Rule 0 \(cage\).*r1c4\) twice/],
  [{ rules: [{ kind: 'cage', cells: [0], sum: '5' }] }, /"sum" must be a whole number.*not "5"/],
  [{ rules: [{ kind: 'whisper', cells: [0, 1] }] }, /Rule 0 \(whisper\): "gap" is missing/],
  [{ rules: [{ kind: 'clone', cells: [0, 1], twins: [2] }] }, /as many twins as cells/],
  [
    { rules: [{ kind: 'automaton', cells: [0], transitions: [Array(9).fill(1)], accepting: [] }] },
    /names state 1/,
  ],
  [{ size: 6, rules: [{ kind: 'windoku' }] }, /Rule 0 \(windoku\) needs a 9×9/],
  [{ regions: null, rules: [{ kind: 'disjoint-groups' }] }, /a Latin square has none/],
  [{ rules: [null] }, /Rule 0 must be an object/],
  [{ rules: { kind: 'anti-king' } }, /"rules" must be a list/],
  [{ size: 9, givens: INKALA, rule: [{ kind: 'anti-king' }] }, /unknown key "rule"/],
  [{ size: 4, regions: [...'0000011122223333'].map(Number) }, /region 0, which holds r1c1, has 5 cells/],
  [{ size: 7, rules: [] }, /7×7 has no boxes/],
  [{ size: 4, givens: '5...............', rules: [] }, /"5" at r1c1/],
  [{ size: 9, givens: '1', rules: [] }, /needs 81 characters/],
  [{ puzzle: { size: 9 }, rules: [{ kind: 'anti-king' }] }, /belong inside "puzzle"/],
])('%j is refused, as an object and as text', (puzzle, message) => {
  for (const input of [puzzle, JSON.stringify(puzzle)]) {
    expect(() => solve(input)).toThrow(
      expect.objectContaining({ code: 'bad-puzzle', message: expect.stringMatching(message) }),
    );
  }
});

test.each([
  `{"givens": "${INKALA}",\n "rules": [{"kind": "anti-king"},]}`,
  `{'givens': '${INKALA}', 'rules': [{'kind': 'anti-king'}]}`,
  `givens: ${INKALA}\nrules:\n  - kind: anti-king`,
])('rules that are not valid JSON are refused with that reason (%#)', (text) => {
  expect(() => parse(text)).toThrow(/must be (valid|written in) JSON/);
  expect(recordsOf(text, {}, VARIANT_FORMATS).find(({ kind }) => kind === 'invalid').message).toMatch(
    /must be (valid|written in) JSON/,
  );
});

test('a Board whose rules are under a wrong key is refused', () => {
  expect(() => solve({ ...parse(INKALA), rule: [{ kind: 'anti-king' }] })).toThrow('unknown key "rule"');
  expect(solve({ ...parse(INKALA), id: 7, cages: [] }).status).toBe('unique');
});

test('a later version, and too many rules, have codes of their own', () => {
  expect(() => parse({ ...JSON.parse(SAVED), version: 2 })).toThrow(
    expect.objectContaining({ code: 'newer-save' }),
  );
  const rules = Array(2001).fill({ kind: 'anti-king' });
  expect(() => parse({ rules })).toThrow(expect.objectContaining({ code: 'too-large' }));
});

test('with no solution, the result names clashes and broken rules apart', () => {
  const result = solve({
    givens: '1..1.1..........',
    rules: [{ kind: 'anti-knight' }, { kind: 'diagonal', direction: 'falling' }],
  });
  expect(result.clashes.map(({ cells }) => cells)).toEqual([
    [0, 3],
    [0, 5],
  ]);
  expect(result.brokenRules).toMatchObject([
    { rule: 0, cells: [3, 5] },
    { rule: 1, cells: [0, 5], text: expect.stringContaining('the falling diagonal') },
  ]);
});
