// The files of other programs, written here from their published formats, and what the readers must refuse.
import { describe, expect, test } from 'vitest';
import { parse, parsePosition, readRecords } from '../../src/entries/formats.js';
import * as main from '../../src/entries/main.js';
import { NINE } from '../support/puzzles.js';
import { lineOf } from '../support/reference.js';
import { COMPACT, DRAWN, samplePuzzle } from './layouts.js';
import { A, B, cellsOf, gridOf, outcomes, rowsOf, SOLVED, zeros } from './samples.js';

const framed = (line) => COMPACT['framed Simple Sudoku'](cellsOf(line), NINE).join('\n');
const perCell = (write) => [...zeros(A)].map((digit, cell) => write(Number(digit), cell)).join('');
const openSudoku = (version, notes, lineEnd = '&#10;') =>
  `<game data="version: ${version}${lineEnd}${perCell((value, cell) => `${cell === 1 ? 1 : value}|${notes[Number(cell === 2)]}|${Number(!value)}|`)}"/>`;
const ksudoku = (type, history = '') =>
  `<ksudoku><game><puzzle><graph order="9" type="sudoku" specific-type="${type}"/><values>${perCell((value) => '_bcdefghij'[value])}</values></puzzle>\n<history>${history}</history></game></ksudoku>`;

// In Inkala's puzzle, r1c3 may be 2, 4, 5, 6 or 9.
describe.each([
  ["HoDoKu's library", `:0100:1:8+1${A.slice(2)}:513 613 913:::`],
  ['a Simple Sudoku save', `${framed(A)}\n\nI011\nE025\nE026\nE029`],
  ['OpenSudoku 1', openSudoku(1, ['-', '2,4,'], '\n')],
  ['OpenSudoku 2', openSudoku(2, ['0|', '10|'])],
  ['OpenSudoku 3', openSudoku(3, ['0', '10'])],
  ['OpenSudoku 4', openSudoku(4, ['0|0', '2|8'])],
  ['OpenSudoku 5', openSudoku(5, ['0|0|3', '2|8|1'])],
  [
    'KSudoku',
    ksudoku('Plain', '<simple-event index="1" value="1"/><simple-event markers="010100000" index="2"/>'),
  ],
  [
    'SudokuWiki',
    perCell((value, cell) => (value ? (1 << value) + 1 : cell === 1 ? 2 : 20).toString(32).padStart(2, '0')),
  ],
])('%s', (_, text) => {
  test('gives the givens, an entry and marks', () => {
    const { givens, entries, marks } = parsePosition(text);
    expect([lineOf(givens), entries, marks[2]]).toEqual([A, Array(81).fill(0).with(1, 1), [2, 4]]);
  });

  test('is refused by the small entries', () =>
    expect(() => main.parse(text)).toThrow('dancing-grid/formats'));
});

test.each([
  [
    'a step of HoDoKu',
    DRAWN.HoDoKu(cellsOf(A, '247'), NINE)
      .join('\n')
      .replace(' 247', '-247')
      .replace(' 247', '2-47')
      .replace(' 247', '@247')
      .replace(' 247', 'A247'),
  ],
  ['equal stacked grids', `${framed(A)}\n\n${framed(A)}`],
  [
    "NumPy's savetxt",
    cellsOf(A, '0')
      .map((row) => row.map((cell) => `${cell}.000000000000000000e+00`).join(' '))
      .join('\n'),
  ],
  [
    'labelled rows and a remark',
    `${rowsOf(A)
      .map((row, at) => `Row ${at + 1}: ${row}`)
      .join('\n')} [done]`,
  ],
  ['an ID and a column for each cell', `first,${[...zeros(A)]}`],
  ['a solution that a spreadsheet has rounded', `${A},${SOLVED.slice(0, 15).padEnd(81, '0')}`],
])('reads %s', (_, text) => expect(outcomes(text)).toEqual([A]));

test('a header of numbers is no row, even if the last row is empty', () => {
  for (const header of ['0,1,2,3,4,5,6,7,8', '1,2,3,4,5,6,7,8,9']) {
    expect(lineOf(main.parse(`${header}\n${gridOf(B, ',', '')}`))).toBe(B);
  }
});

test('boxes that are taller than wide survive as a grid, as JSON and as a Solo ID', () => {
  const board = samplePuzzle({ rows: 3, columns: 2 }, 1);
  const id = `3x2:${board.cells.map((value) => (value ? `${value}_` : 'a')).join('')}`;
  for (const text of [main.format(board, 'grid'), JSON.stringify(board), id])
    expect(parse(text)).toEqual(board);
});

describe('a puzzle with rules', () => {
  const regions = [...A].map((_, cell) => Math.floor(cell / 9) + 1).join('');
  const cages = [{ kind: 'cage', cells: [1, 2], sum: 3 }];

  test.each([
    JSON.stringify({ givens: A, rules: cages }),
    JSON.stringify({ puzzle: A, cages }, null, 1),
    JSON.stringify({ givens: A, regions: null }),
    `${A} ${regions}`,
    `${gridOf(A)}\n\n${gridOf(regions)}`,
    `https://www.sudokuwiki.org/sudokux.aspx?bd=${zeros(A)}`,
    '3x3x:c2a1a9a7i3a8_9c2_8a3e7c9a4c6e8a1_4c3_6a8i5a2a1a8c',
  ])('is refused as text (%#)', (text) => {
    expect(readRecords(text).flatMap(({ kind, needs }) => (kind === 'header' ? [] : needs))).toEqual([
      'dancing-grid/variants',
    ]);
    expect(() => main.solve(text)).toThrow('dancing-grid/variants');
  });

  test('is refused in a table and in a KSudoku save', () => {
    for (const text of [`puzzle,cages\n${A},r1c2+r1c3=3`, ksudoku('XSudoku')]) {
      expect(() => parse(text)).toThrow('dancing-grid/variants');
      expect(() => main.parse(text)).toThrow('dancing-grid/');
    }
  });

  test('is refused as an object', () => {
    const givens = { ...parse(A), rules: cages };
    for (const puzzle of [givens, { givens, entries: Array(81).fill(0) }, { givens: A, rules: cages }]) {
      expect(() => main.solve(puzzle)).toThrow('dancing-grid/variants');
    }
  });
});

test.each([
  ['a PDF', Buffer.from('%PDF-1.7\n1 0 obj\n')],
  ['a picture', Buffer.from('89504e470d0a1a0a0000000d', 'hex')],
  ['a picture', Buffer.from('ffd8ffe000104a4649460001', 'hex')],
  ['a workbook', Buffer.from('504b030414000600', 'hex')],
])('names %s as such', (name, bytes) => {
  expect(readRecords(bytes)).toMatchObject([{ kind: 'invalid', message: expect.stringContaining(name) }]);
  if (name !== 'a workbook') expect(() => main.parse(bytes)).toThrow(name);
});

test.each(['APNG', 'GIF8'])('a puzzle that starts with %s is no picture', (start) => {
  const board = main.parse(start.padEnd(625, '.'), { symbols: start === 'APNG' ? 'A-P' : '1-G' });
  expect(board.cells.filter(Boolean)).toHaveLength(4);
});

test('a JSON list that is too long to hold is read item by item', () => {
  const items = Array.from({ length: 600 }, (_, id) => ({
    id,
    puzzle: id === 300 ? null : A,
    note: 'a'.repeat(2000),
  }));
  const read = outcomes(JSON.stringify({ puzzles: items }, null, 1));
  expect(read).toEqual(
    items.map(({ puzzle }) => puzzle ?? expect.stringContaining('Line 1505: found nothing')),
  );
});

describe('what one call gives, the others take', () => {
  test("a Position's entries count as filled, and its marks are named if they might matter", () => {
    const position = parsePosition(A);
    expect(main.solve(position).status).toBe('unique');
    expect(main.count({ ...position, entries: position.entries.with(1, 2) }).count).toBe(0);
    const marked = '1 2 34 34\n34 34 12 12\n12 12 34 34\n34 34 12 12';
    expect(main.solve(marked).note).toContain("{ marks: 'givens' }");
    expect(() => main.solve(marked, { marks: 'givens' })).toThrow('dancing-grid/variants');
  });

  test('format and toRows take the line of solveAll', () => {
    const [{ solution }] = main.solveAll([A]);
    expect([main.format(solution, 'rows'), main.toRows(solution).flat().join('')]).toEqual([
      gridOf(SOLVED),
      SOLVED,
    ]);
  });
});

describe('a record that has lost its puzzle is invalid, and the small entries refuse it', () => {
  const jsonLines = (...objects) => objects.map((object) => JSON.stringify(object)).join('\n');

  test.each([
    ...[',', '\t', ' ', ':1:'].map((between) => [A, '', B].map((line) => line + between + SOLVED).join('\n')),
    `id, puzzle\n1, ${A}\n2, \n3, ${B}`,
    `${A}\n${B.replaceAll('.', '#')}\n${B}`,
    jsonLines({ puzzle: A }, { puzzle: null }, { puzzle: B }),
    jsonLines(...[A, '', B].map((p) => ({ p, s: SOLVED }))),
  ])('%#', (text) => {
    expect(outcomes(text)).toEqual([A, expect.stringMatching(/^Line [23]/), B]);
    expect(() => main.parseAll(text)).toThrow(/^Line [23]/);
  });
});

test('short lines in a list, and a short puzzle among named ones, each keep their place', () => {
  const short = (cells) => expect.stringContaining(`${cells} cells`);
  expect(outcomes([A, B.slice(0, 20), B.slice(0, 22), A, zeros(B).slice(0, 7), B].join('\n'))).toEqual([
    A,
    short(20),
    short(22),
    A,
    short(7),
    B,
  ]);
  expect(outcomes(JSON.stringify({ a: A, b: B.slice(0, 30), c: B }))).toEqual([A, short(30), B]);
});
