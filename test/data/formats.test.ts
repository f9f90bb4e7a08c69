import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseAll } from '../../src/text/parse.js';
import { lineOf } from '../support/reference.js';
import { sharedLines, sharedPath } from '../support/shared.js';

const samples = sharedLines('formats/expected.tsv')
  .slice(1)
  .map((line) => line.split('\t'));

describe.each(samples)('%s', (file, count, first) => {
  const bytes = readFileSync(sharedPath(`formats/${file}`));
  test('reads as expected', () => {
    const boards = parseAll(bytes);
    expect([boards.length, lineOf(boards[0])]).toEqual([Number(count), first]);
  });
});
