import { describe, expect, test } from 'vitest';
import { parseAll } from '../../src/text/parse.js';
import { lineOf } from '../support/reference.js';
import { COMPACT, DRAWN, JOURNEYS, samplePuzzle, TABLES, written } from './layouts.js';
import { outcomes } from './samples.js';

describe.each([
  [2, 2],
  [2, 3],
  [3, 2],
  [3, 3],
])('indented grids with boxes of %i×%i', (rows, columns) => {
  const box = { rows, columns };
  const boards = [1, 2, 3].map((seed) => samplePuzzle(box, seed));
  const lines = boards.map(lineOf);
  const linesIn = (layout) => boards.map((board) => COMPACT[layout](written(board, '1-G', '.'), box));

  test('are read with an empty line between bands, and nothing between grids', () => {
    const text = JOURNEYS.indented(linesIn('rows in groups').flat().join('\n'));
    expect(parseAll(text).map(lineOf)).toEqual(lines);
    expect(outcomes(text)).toEqual(lines);
  });

  test('give no rows to a lone band above them', () => {
    const [first, ...others] = linesIn('rows');
    const text = JOURNEYS.indented(
      [first.slice(0, rows), ...others].map((grid) => grid.join('\n')).join('\n\n'),
    );
    expect(outcomes(text)).toEqual([expect.stringMatching(/^Line 1: /), ...lines.slice(1)]);
  });
});

test.each([
  ['framed grids with nothing between them', [2, 2], DRAWN.HoDoKu, ' ', '\n', 2],
  ['framed grids with nothing between them', [2, 3], DRAWN.HoDoKu, ' ', '\n', 3],
  ['sheets with margins', [2, 3], TABLES['sheet with margins'], '', '\n\n', 3],
  [
    'indented grids in bands',
    [2, 2],
    (...grid) => COMPACT['rows in groups'](...grid).map((line) => `    ${line}`),
    '.',
    '\n',
    31,
  ],
])('%s, of boxes %j, stay apart', (_, [rows, columns], layout, blank, gap, count) => {
  const boards = Array.from({ length: count }, (_, seed) => samplePuzzle({ rows, columns }, seed + 1));
  const text = boards.map((board) => layout(written(board, '1-G', blank), board.box).join('\n')).join(gap);
  expect(parseAll(text).map(lineOf)).toEqual(boards.map(lineOf));
  expect(outcomes(text)).toEqual(boards.map(lineOf));
});
