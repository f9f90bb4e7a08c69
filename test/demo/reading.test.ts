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

/** An f-puzzles killer in which a player has entered a digit and marked two. */
const played = (value) => ({
  size: 4,
  grid: [[{ value }, { centerPencilMarks: [3, 4] }, {}, {}], ...new Array(3).fill([{}, {}, {}, {}])],
  killercage: [{ cells: ['R1C1', 'R2C1'], value: '3' }],
});
const [ONE, TWO] = [1, 2].map((value) => JSON.stringify(played(value)));
const utf16 = (text) => new Uint8Array(Buffer.from(`\ufeff${text}`, 'utf16le'));

test.each([
  ['lines', `${ONE}\n${TWO}`],
  ['a list', `[${ONE},${TWO}]`],
  ['lines with a damaged one', [ONE, killer([0, 99]), TWO].join('\n')],
  ['the same in UTF-16, with bare returns', utf16([ONE, killer([0, 99]), TWO].join('\r'))],
])("several variants keep a player's entries and marks: %s", async (_, content) => {
  const positions = (await readEntries(content, {})).entries.flatMap(({ position }) => position ?? []);
  expect(positions.map(({ givens, entries, marks }) => [entries[0], marks[1], givens.warnings])).toEqual([
    [1, [3, 4], undefined],
    [2, [3, 4], undefined],
  ]);
});
