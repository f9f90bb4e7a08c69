import { readFileSync } from 'node:fs';
import { loadTree } from 'dancing-grid/assist';
import { parse, solve } from 'dancing-grid/variants';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { moduleFor, pageFor } from '../../demo/model/snippets.js';
import { blankBoard, newWork } from '../../demo/model/work.js';
import { readWork, writeWork } from '../../demo/saving/work-format.js';
import { withRegion } from '../../demo/variants/regions.js';
import { TOOLS } from '../../demo/variants/tools.js';
import { swept } from '../support/work.js';

const EXAMPLES = JSON.parse(readFileSync('demo/variants/examples.json', 'utf8'));
const blank = blankBoard({ rows: 2, columns: 3 });

test.each(EXAMPLES)(
  'the example $title has one solution, needs its rules, and is saved with them',
  async ({ title, puzzle }) => {
    const board = parse(puzzle);
    expect(solve(board).status).toBe('unique');
    expect(solve(puzzle.givens).status).not.toBe('unique');
    const work = swept(newWork(board, title));
    const text = writeWork(work);
    expect(JSON.parse(text).version).toBe(3);
    expect(await readWork(text, loadTree)).toEqual(work);
  },
);

test('version 3 of saved work opens with its rules and regions', async () => {
  const work = await readWork(readFileSync('test/demo/fixtures/work-version-3.json', 'utf8'), loadTree);
  expect(work).toMatchObject({ title: 'A small jigsaw', tree: { current: 0 } });
  expect(work.givens.rules).toEqual([{ kind: 'cage', cells: [0, 1], sum: 3 }]);
  expect(work.givens.regions).toEqual([0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3]);
});

test('any cells can become a region, and every region keeps its size', () =>
  fc.assert(
    fc.property(
      fc.array(fc.uniqueArray(fc.nat(35), { minLength: 6, maxLength: 6 }), { minLength: 1, maxLength: 4 }),
      (drawn) => {
        const { regions } = drawn.reduce(withRegion, blank);
        expect(regions.toSorted().join('')).toBe(
          [0, 1, 2, 3, 4, 5].map((region) => `${region}`.repeat(6)).join(''),
        );
        expect(new Set(drawn.at(-1).map((cell) => regions[cell])).size).toBe(1);
      },
    ),
  ));

test('a clue that is no number, and a rule added twice, are refused', () => {
  const { apply } = TOOLS.find(({ name }) => name === 'Killer cage');
  expect(() => apply(blank, [0, 1], '1x')).toThrow('The sum must be a whole number');
  expect(() => apply(apply(blank, [0, 1], '7'), [0, 1], '7')).toThrow('has that rule already');
});

test('the snippets of a variant keep its rules, and a rule’s name stays text', () => {
  const board = {
    ...blank,
    rules: [{ kind: 'weighted-sum', cells: [0], weights: [1], sum: 2, name: '</script>' }],
  };
  expect(moduleFor(board)).toMatch(/worker\/variants.*weighted-sum/s);
  expect(pageFor(board).match(/<\/script>/g)).toHaveLength(1);
});
