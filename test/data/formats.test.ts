import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readRecords } from '../../src/entries/formats.js';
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
    expect(
      readRecords(bytes).flatMap(({ kind, board }) => board ?? (kind === 'invalid' ? kind : [])),
    ).toEqual(boards);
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

describe('faults/', () => {
  const kindsOf = (records) =>
    records.flatMap(({ kind }) => (kind === 'puzzle' || kind === 'invalid' ? kind[0] : [])).join('');
  /** For the rows of expected.tsv that are in words: `p` for each puzzle, and `i` for each invalid record. */
  const OUTCOMES = {
    'the nine rows under the header': 'p',
    'the grid with ten rows invalid': 'pip',
    '3 invalid, naming scientific notation': 'iii',
    'a refusal that names scientific notation': 'iii',
    '2 puzzles, 1 invalid': 'pip',
    '3 puzzles, or the joined line invalid': 'pi',
    '1 puzzle, or ambiguous with both readings named': 'i',
  };
  const faults = sharedLines('formats/faults/expected.tsv')
    .slice(1)
    .map((line) => line.split('\t'));

  test.each(faults)('%s gives %s', (file, must) => {
    const bytes = readFileSync(sharedPath(`formats/faults/${file}`));
    const records = readRecords(bytes);
    const puzzles = records.flatMap(({ board }) => (board ? lineOf(board) : []));
    if (/^[\d.]+$/.test(must)) expect([kindsOf(records), puzzles]).toEqual(['p', [must]]);
    else expect(kindsOf(records)).toBe(OUTCOMES[must] ?? 'p'.repeat(Number.parseInt(must, 10)));
    if (/scientific/.test(must)) expect(records.at(-1).message).toContain('scientific notation');
    if (file.startsWith('header-row')) expect(puzzles[0]).toBe(sharedLines('puzzles/top1465.txt')[1]);

    // The main entry reads the same, or refuses.
    const isWhole = !kindsOf(records).includes('i');
    let read = null;
    try {
      read = parseAll(bytes).map(lineOf);
    } catch (error) {
      expect(error.message).toMatch(isWhole ? /dancing-grid\/formats/ : /^Line \d/);
    }
    if (read) expect([isWhole, read]).toEqual([true, puzzles]);
  });
});

test("every line of HoDoKu's library reads, with its entries", () => {
  const path = 'techniques/reglib-1.3.txt';
  const grids = sharedLines(path).flatMap((line) => (line.startsWith(':') ? line.split(':')[3] : []));
  const records = readRecords(sharedText(path)).filter(({ kind }) => kind !== 'comment');
  expect(records.map(({ board, position }) => board && [lineOf(board), lineOf(position.givens)])).toEqual(
    grids.map((grid) => [grid.replaceAll('+', ''), grid.replace(/\+\d/g, '.')]),
  );
});

test('no variant is read as a classic puzzle', () => {
  const column = (file, index) =>
    sharedLines(`variants/${file}`)
      .slice(1)
      .map((line) => line.split('\t')[index].replaceAll('\\n', '\n'));
  const variants = [
    ...column('solo.tsv', 1).filter((id) => !/^\dx\d:/.test(id)),
    ...column('text.tsv', 2),
    ...column('fpuzzles.tsv', 3),
    ...sharedLines('variants/published.jsonl'),
    ...sharedLines('variants/sukaku-729.txt'),
  ];
  for (const text of variants) {
    expect(
      readRecords(text).map(({ needs }) => needs),
      text,
    ).toEqual(['dancing-grid/variants']);
    expect(() => parseAll(text), text).toThrow('dancing-grid/variants');
  }
});
