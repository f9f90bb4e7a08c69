import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { format } from '../../src/text/format.js';
import { parse, parseAll } from '../../src/text/parse.js';
import { lineOf } from '../support/reference.js';
import { sharedLines, sharedPath, sharedText } from '../support/shared.js';
import { JOURNEYS } from '../text/layouts.js';

const samples = sharedLines('formats/expected.tsv')
  .slice(1)
  .map((line) => line.split('\t'));

describe.each(samples)('%s', (file, count, first) => {
  const bytes = readFileSync(sharedPath(`formats/${file}`));

  test('reads as expected', () => {
    const boards = parseAll(bytes);
    expect([boards.length, lineOf(boards[0])]).toEqual([Number(count), first]);
  });

  test.each(Object.entries(JOURNEYS))('reads the same: %s', (_, travel) => {
    const text = String(bytes).replaceAll('\r', '').replace(/\n$/, '');
    expect(parseAll(travel(text))).toEqual(parseAll(bytes));
  });
});

test('a grid is drawn as in space-blanks.txt', () => {
  const text = sharedText('formats/space-blanks.txt');
  expect(`${format(parse(text), 'grid')}\n`).toBe(text);
});

test.each(['16-janko', '16-top44', '25-frisch', '25-random45', 'counted', 'rated', 'top1465'])(
  'each line of %s.txt reads as its puzzle',
  (name) => {
    const path = `puzzles/${name}.txt`;
    const expected = sharedLines(path).map((line) => line.match(/[\w.]{81,}/)[0].replaceAll('0', '.'));
    expect(parseAll(sharedText(path)).map(lineOf)).toEqual(expected);
  },
);
