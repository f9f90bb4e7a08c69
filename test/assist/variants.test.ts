import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { candidates, clashes, houses, peers } from '../../src/assist/position/variant-queries.js';
import {
  assume,
  branches,
  formatTree,
  loadTree,
  prove,
  saveTree,
  startTree,
  sweep,
} from '../../src/assist/public.js';
import { japanese } from '../../src/entries/wording-ja.js';
import { randomVariant } from '../support/random-variants.js';
import { bruteForceSolutions, GLOBAL_KINDS, LOCAL_KINDS } from '../support/variant-checker.js';

const KINDS = [...LOCAL_KINDS, ...GLOBAL_KINDS].filter((kind) => kind !== 'windoku');
const placementsOf = ({ sweeps }) => sweeps.flatMap(({ placements }) => placements);
const line = (digits) => Object.assign(new Array(81).fill('.'), digits).join('');

test.each(KINDS)('with %s, sweeps, proofs and saved trees agree with brute force', (kind) => {
  for (let seed = KINDS.indexOf(kind); seed < 150; seed += 50) {
    const puzzle = randomVariant(seed, 4, kind);
    const solutions = bruteForceSolutions(puzzle);
    for (const { cell, value } of placementsOf(sweep(puzzle))) {
      expect(solutions.filter((solution) => solution[cell] !== value)).toEqual([]);
    }
    const { status, tree } = prove(puzzle);
    expect(status).toBe(['none', 'unique'][solutions.length] ?? 'multiple');
    expect(tree.nodes.filter((node) => node.status === 'solved')).toHaveLength(Math.min(2, solutions.length));
    expect(loadTree(saveTree(tree))).toEqual(tree);
    expect(formatTree(tree)).not.toMatch(/undefined|NaN/);

    // Every candidate is assumed, and none that is in a solution may be refuted.
    const root = startTree(puzzle);
    for (const option of branches(root, { limit: 3 }).flatMap(({ options }) => options)) {
      const { nodes, current } = assume(root, option);
      const isTrue = solutions.some((solution) => solution[option.cell] === option.value);
      if (nodes[current].status !== 'open') expect(nodes[current].status).toBe(isTrue ? 'solved' : 'refuted');
      if (nodes[current].status === 'refuted') expect(nodes[current].contradiction.text).toMatch(/\.$/);
    }
  }
});

test('a sweep names the rule that stops it', () => {
  const knights = { givens: line({ 2: 5, 13: 5 }), rules: [{ kind: 'anti-knight' }] };
  expect(sweep(knights).contradiction).toEqual({
    kind: 'no-candidate',
    cell: 13,
    value: 5,
    rule: 0,
    text: 'The 5 in r2c5 breaks the anti-knight rule.',
  });
  const killer = { givens: line({ 8: 9 }), rules: [{ kind: 'cage', cells: [0, 1], sum: 17 }] };
  expect(sweep(killer).contradiction.text).toMatch(/^No digit in r1c\d can satisfy the 17 cage at r1c1\.$/);
  expect(sweep(killer, { wording: japanese }).contradiction.text).not.toMatch(/[a-z]/);
});

test('a Latin square has no choice of box', () => {
  const tree = startTree({ size: 5, regions: null, rules: [{ kind: 'diagonal', direction: 'rising' }] });
  expect(() => assume(tree, { cell: 4, value: 1, choice: 'box' })).toThrow(/one of cell, row, column/);
});

test('candidates, peers, houses and clashes use the rules', () => {
  const rules = [
    { kind: 'anti-knight' },
    { kind: 'non-consecutive' },
    { kind: 'diagonal', direction: 'rising' },
    { kind: 'values', cell: 80, values: [2, 4] },
    { kind: 'cage', cells: [63, 64], sum: 10 },
  ];
  const puzzle = { givens: line({ 2: 5, 63: 3 }), rules };
  const shown = candidates(puzzle);
  expect([13, 3, 80, 64].map((cell) => shown[cell].join(''))).toEqual(['12346789', '123789', '24', '7']);
  expect(peers(puzzle)[8]).toEqual(expect.arrayContaining([72, 15, 25]));
  expect(houses(puzzle).slice(27)).toMatchObject([{ name: 'the rising diagonal', rule: 2 }]);
  expect(clashes(puzzle)).toEqual([]);
  expect(clashes({ givens: line({ 2: 5, 13: 5, 3: 6, 8: 1, 72: 1, 63: 8, 64: 4 }), rules })).toEqual([
    { value: 1, cells: [8, 72], house: { kind: 'box', index: 9, name: 'the rising diagonal', rule: 2 } },
    { rule: 0, cells: [2, 13] },
    { rule: 1, cells: [2, 3] },
    { rule: 4, cells: [63, 64] },
  ]);
});

test('a tree with rules is saved as version 2, and its fixture opens whole', () => {
  const text = readFileSync(new URL('fixtures/tree-version-2.json', import.meta.url), 'utf8');
  const saved = JSON.parse(text);
  const tree = loadTree(text);
  expect(saved.version).toBe(2);
  expect(tree.start.givens).toMatchObject({ rules: saved.rules, regions: saved.regions, title: saved.title });
  expect(new Set(tree.nodes.map(({ status }) => status))).toEqual(new Set(['open', 'refuted', 'solved']));
  expect(JSON.parse(saveTree(tree))).toEqual(saved);
  expect(JSON.parse(saveTree(startTree({ size: 4, rules: [] }))).version).toBe(1);
  expect(() => loadTree(text.replace('"cage"', '"cave"'))).toThrow(/damaged.*cave/);
});
