import { describe, expect, test } from 'vitest';
import { parseAll as parseAllFormats } from '../../src/entries/formats.js';
import { parse, parseAll } from '../../src/text/parse.js';
import { NINE } from '../support/puzzles.js';
import { DRAWN, JOURNEYS, samplePuzzle, writings, written } from './layouts.js';
import { outcomes } from './samples.js';

const journeys = Object.entries(JOURNEYS);

let turns = 0;

/** Every third text goes through the full list of formats. */
function expectRead(text, { size, box, cells }, label) {
  let read = [];
  try {
    read = (turns++ % 3 ? parseAll : parseAllFormats)(text).map(
      (board) => `${board.size} ${board.box.rows} ${board.cells}`,
    );
  } catch (error) {
    expect.fail(`${label}: ${error.message}\n${text}`);
  }
  expect(read, label).toEqual([`${size} ${box.rows} ${cells}`]);
}

describe.each([
  [2, 2, 4],
  [2, 3, 4],
  [2, 4, 4],
  [3, 3, 5],
  [3, 4, 1],
  [4, 4, 2],
  [5, 5, 1],
])('boxes of %i×%i', (rows, columns, journeyCount) => {
  const box = { rows, columns };
  const boards = [1, 2, 3].map((seed) => samplePuzzle(box, seed));

  test('every layout reads as its puzzle, whatever happened to the text on its way', () => {
    let turn = 0;
    for (const { name, layout, symbols, blank } of writings(rows * columns)) {
      const board = boards[turn % boards.length];
      const text = layout(written(board, symbols, blank), box).join('\n');
      for (let count = 0; count < journeyCount; count++) {
        const [journey, travel] = journeys[turn++ % journeys.length];
        expectRead(travel(text), board, `${name}, ${symbols}, blank "${blank}", ${journey}`);
      }
    }
  });
});

test.each([
  [0, 0],
  [0, 8],
  [4, 4],
  [4, 8],
  [8, 0],
])('a 9×9 with nothing in row %i and column %i, and no 9, is no 8×8', (row, column) => {
  const sample = samplePuzzle(NINE, 8);
  const isKept = (value, cell) => value < 9 && Math.floor(cell / 9) !== row && cell % 9 !== column;
  const board = { ...sample, cells: sample.cells.map((value, cell) => (isKept(value, cell) ? value : 0)) };
  for (const { name, layout, symbols, blank } of writings(9)) {
    // With empty rows on both sides, or empty columns, nothing shows which belong to the grid.
    if (!blank && (name.includes('margins') || (name.includes('title') && row === 8))) continue;
    expectRead(layout(written(board, symbols, blank), NINE).join('\n'), board, `${name}, blank "${blank}"`);
  }
});

test('a 9×9 with any one row missing is reported, and its neighbours are read', () => {
  const [first, damaged, last] = [4, 5, 6].map((seed) => samplePuzzle(NINE, seed));
  const lineOf = (board) => written(board, '1-G', '.').flat().join('');
  let turn = 0;
  for (const { name, layout, symbols, blank } of writings(9)) {
    // With a row missing, the empty row above these is a whole grid's first.
    if (!blank && /empty head|title/.test(name)) continue;
    const lost = turn++ % 9;
    const texts = [first, damaged, last].map((board) => {
      const rows = written(board, symbols, blank).filter((_, row) => board !== damaged || row !== lost);
      return layout(rows, NINE).join('\n');
    });
    const expected = [lineOf(first), expect.stringMatching(/^Line \d+/), lineOf(last)];
    expect(outcomes(texts.join('\n\n')), `${name}, blank "${blank}"`).toEqual(expected);
  }
});

describe.each([
  [3, 2],
  [4, 2],
  [4, 3],
  [2, 6],
])('boxes of %i×%i', (rows, columns) => {
  const box = { rows, columns };
  const board = samplePuzzle(box, 7);
  test.each(Object.entries(DRAWN))('are taken from the borders of %s', (_, layout) => {
    for (const blank of '. ') {
      expect(parse(layout(written(board, '1-G', blank), box).join('\n'))).toEqual(board);
    }
  });
});
