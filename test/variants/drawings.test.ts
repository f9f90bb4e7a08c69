import { expect, test } from 'vitest';
import { drawRules, RULE_COLOURS, RULE_TOOLS, rulesFromTool } from '../../src/entries/drawings.js';
import { toSvg } from '../../src/entries/svg.js';
import { pairTable, parse } from '../../src/entries/variants.js';
import { outlineOf } from '../../src/variants/drawings/outlines.js';
import { chooser, randomRule, randomVariant } from '../support/random-variants.js';
import { GLOBAL_KINDS, LOCAL_KINDS } from '../support/variant-checker.js';

const EMPTY = parse({ size: 9 });
const drawingOf = (...rules) => drawRules({ ...EMPTY, rules });

test.each([...LOCAL_KINDS, ...GLOBAL_KINDS])('%s is drawn or stated, wherever its cells are', (kind) => {
  const random = chooser(3);
  for (let run = 0; run < 10; run++) {
    const rule = randomRule(kind, 9, random);
    const { shapes, statements, descriptions } = drawingOf(rule);
    expect(shapes.length > 0).toBe(LOCAL_KINDS.includes(kind) || kind === 'diagonal' || kind === 'windoku');
    expect(statements.length).toBeGreaterThan(1);
    for (const cell of rule.cells ?? [])
      expect(descriptions[0]).toContain(`r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`);
    expect(toSvg({ rules: [rule] })).not.toMatch(/NaN|undefined|Infinity/);
  }
});

test('no two kinds of line look the same without colour', () => {
  const kinds = RULE_TOOLS.filter(({ group, cells }) => group === 'Lines' && cells.least === 2);
  const looks = kinds.map(({ name }) => {
    const { shapes } = drawingOf(...rulesFromTool(name, { cells: [0, 1, 2] }, EMPTY));
    return JSON.stringify(shapes.map(({ d, width, dash, fill }) => [d, width, dash, !fill]));
  });
  expect(new Set(looks).size).toBe(kinds.length);
  expect(kinds.length).toBe(14);
});

test('digits stand out on every colour that lies under them, in light and dark', () => {
  const luminance = (hex) =>
    [0.2126, 0.7152, 0.0722].reduce(
      (sum, weight, at) => sum + weight * (Number.parseInt(hex.substr(1 + 2 * at, 2), 16) / 255) ** 2.2,
      0.05,
    );
  const { ink, black, white, slate, ...backgrounds } = RULE_COLOURS;
  for (const [name, colour] of Object.entries(backgrounds)) {
    expect(luminance(colour.light) / luminance(ink.light), name).toBeGreaterThan(4.5);
    expect(luminance(ink.dark) / luminance(colour.dark), name).toBeGreaterThan(4.5);
  }
});

test('an outline follows inner corners, holes and cells that touch only at a corner', () => {
  expect(outlineOf([0, 1, 4], 4, 10)).toBe('M190 10L190 90L90 90L90 190L10 190L10 10z');
  expect(outlineOf([0, 1, 2, 4, 6, 8, 9, 10], 4, 0)).toBe(
    'M300 0L300 300L0 300L0 0zM200 200L200 100L100 100L100 200z',
  );
  expect(outlineOf([0, 5], 4, 0).match(/M/g)).toHaveLength(2);
});

test('clues that want one place do not cover each other', () => {
  const row = [0, 1, 2, 3, 4, 5, 6, 7, 8];
  const { shapes, margin } = drawingOf(
    { kind: 'sandwich', cells: row, sum: 5 },
    { kind: 'x-sum', cells: row, sum: 6 },
    { kind: 'cage', cells: [0, 1], sum: 7 },
    { kind: 'cage', cells: [0, 9], sum: 8 },
  );
  expect(margin).toEqual({ top: 0, right: 0, bottom: 0, left: 2 });
  expect(new Set(shapes.filter(({ type }) => type === 'text').map(({ x, y }) => `${x} ${y}`)).size).toBe(4);
});

test('a picture states the rules, describes them to a screen reader, and keeps names as text', () => {
  const rules = [
    { kind: 'cage', cells: [0, 1], sum: 17 },
    { kind: 'anti-king' },
    pairTable([2, 3], () => true, { name: '<script>' }),
  ];
  const puzzle = { title: '<b>', givens: '..5'.padEnd(81, '.'), rules };
  const svg = toSvg(puzzle);
  expect(svg.match(/<desc>(.*)<\/desc>/)[1]).toMatch(/dashed cage.*17 cage: r1c1, r1c2\..*Givens: r1c3=5/);
  expect(svg.split('rules-in-words')[1]).toContain('move apart');
  expect(svg).not.toMatch(/<script|<b>/);
  expect(toSvg(puzzle, { rulesInWords: false })).not.toContain('rules-in-words');
});

test('puzzles that mix rules and regions are drawn with candidates and any of their houses', () => {
  for (let seed = 0; seed < 40; seed++) {
    const puzzle = randomVariant(seed, 4);
    const houses = [{ kind: puzzle.regions === null ? 'row' : 'box', index: 3 }];
    expect(toSvg(puzzle, { candidates: true, highlight: { houses } })).not.toMatch(/NaN|undefined|Infinity/);
  }
});

test('a setter can enter every kind but the rules of their own', () => {
  const made = RULE_TOOLS.flatMap(({ name, kind, cells, clue }) => {
    const selected = kind === 'little-killer' ? [1, 11] : [0, 1, 10].slice(0, Math.max(2, cells.least));
    return rulesFromTool(
      name,
      { cells: selected, clue: clue && (clue.type === 'values' ? [1, 2] : 3) },
      EMPTY,
    );
  });
  const missing = [...LOCAL_KINDS, ...GLOBAL_KINDS].filter(
    (kind) => !made.some((rule) => rule.kind === kind),
  );
  expect(missing).toEqual(['pair-table', 'weighted-sum', 'automaton']);
  expect(rulesFromTool('Little killer', { cells: [2, 10], clue: 9 }, EMPTY)).toEqual([
    { kind: 'little-killer', cells: [2, 10, 18], sum: 9 },
  ]);
  expect(rulesFromTool('Even', { cells: [4] }, EMPTY)).toEqual([
    { kind: 'values', cell: 4, values: [2, 4, 6, 8] },
  ]);
});

test.each([
  ['Sandwich', { cells: [10, 11], clue: 5 }, /at the edge of the grid/],
  ['Sandwich', { cells: [9, 10] }, /Enter the sum/],
  ['White dot', { cells: [0] }, /Select two cells/],
  ['Quadruple', { cells: [8], clue: [1] }, /around one corner/],
])('the tool %s says what is wrong with %j', (name, input, message) => {
  expect(() => rulesFromTool(name, input, EMPTY)).toThrow(message);
});

test("the manual's picture is up to date", async () => {
  const rules = [
    { kind: 'cage', cells: [0, 1, 6], sum: 9 },
    { kind: 'thermo', cells: [3, 4, 5, 11] },
    { kind: 'arrow', bulb: [12], cells: [19, 20] },
    { kind: 'whisper', cells: [15, 16, 23], gap: 3 },
    { kind: 'renban', cells: [24, 30, 31] },
    { kind: 'black-dot', cells: [27, 28] },
    { kind: 'sandwich', cells: [2, 8, 14, 20, 26, 32], sum: 5 },
  ];
  await expect(toSvg({ size: 6, givens: '.'.repeat(36), rules })).toMatchFileSnapshot(
    '../../docs/pictures/variant.svg',
  );
});
