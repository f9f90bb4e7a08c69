import { expect, test } from 'vitest';
import { readEntries } from '../../demo/reading/entries.js';
import { INKALA } from '../support/puzzles.js';

const killer = (cells) =>
  JSON.stringify({ size: 4, givens: '.'.repeat(16), rules: [{ kind: 'cage', cells, sum: 3 }] });

test('a damaged variant keeps its place among the others', async () => {
  const { entries } = await readEntries([killer([0, 1]), killer([0, 99]), killer([2, 3])].join('\n'), {});
  expect(entries.map((entry) => entry.position?.givens.rules[0].cells ?? entry.message)).toEqual([
    [0, 1],
    expect.stringMatching(/^Line 2.*cage/),
    [2, 3],
  ]);
});

test('prose is counted, and a text with no puzzle says so', async () => {
  expect(await readEntries(`Sunday's puzzle\n${INKALA}\n`, {})).toMatchObject({
    entries: [{ position: {} }],
    skippedLines: 1,
  });
  for (const text of ['', 'hello'])
    expect((await readEntries(text, {})).entries).toEqual([{ message: expect.any(String), readings: [] }]);
});

test('a text that reads in two ways gets a choice, and no advice about options', async () => {
  const [{ message, readings }] = (await readEntries('AB'.padEnd(256, '.'), {})).entries;
  expect(message).not.toMatch(/--|symbols/);
  expect(readings).toContainEqual({ name: 'A to P', options: { symbols: 'A-P' } });
});
