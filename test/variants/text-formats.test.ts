// Each sample is written here by the format's description, from one made-up killer and one jigsaw.
import { expect, test } from 'vitest';
import { count, parse, parseAll, solve } from '../../src/entries/variants.js';
import { INKALA } from '../support/puzzles.js';

const CELLS = [...Array(81).keys()];
const sumOf = (cage) => 6 + (cage % 19);
/** A cage for each three cells of a row. */
const CAGES = CELLS.slice(0, 27).map((cage) => ({
  kind: 'cage',
  cells: [0, 1, 2].map((at) => 3 * cage + at),
  sum: sumOf(cage),
}));
const DIAGONALS = ['falling', 'rising'].map((direction) => ({ kind: 'diagonal', direction }));
const eachCell = (write) => CELLS.map((cell) => write(Math.floor(cell / 3), cell % 3)).join('');

const JSUDOKU = eachCell((cage) => `${sumOf(cage) * 256 + cage}:`);
const SUMOCUE = eachCell((cage, at) => (at ? `+${cage}` : `=${sumOf(cage)}`));
const POINTERS = eachCell((cage, at) => ['>', sumOf(cage).toString(36).toUpperCase(), '<'][at]);
const WIKI = `${eachCell((cage) => 1 + (cage % 2))},${eachCell((cage, at) => `${at ? 0 : sumOf(cage)}`.padStart(2, '0'))}`;
const SOLO = `3x3k:zzzc,bb${'db'.repeat(8)}b${'_'.repeat(72)},${eachCell((cage, at) => [sumOf(cage), 'b', ''][at])}`;

const KILLERS = [
  `3x3::k:${JSUDOKU}`,
  `SumoCueV1${SUMOCUE}`,
  POINTERS,
  `https://www.sudokuwiki.org/killersudoku.htm?bd=${WIKI}`,
  SOLO,
];

test.each(KILLERS)('reads the killer %#', (text) => {
  expect(parse(`${text}\r\n`)).toMatchObject({ cells: Array(81).fill(0), rules: CAGES });
});

test('reads a file that mixes formats', () => {
  expect(parseAll(['# Killers', ...KILLERS, '', INKALA].join('\n')).map(({ rules }) => rules)).toEqual([
    ...KILLERS.map(() => CAGES),
    undefined,
  ]);
});

test.each([`3x3:d:k:${JSUDOKU}`, `SumoCueV1D${SUMOCUE}`, SOLO.replace('k', 'xkdu')])(
  'reads the diagonals of %#',
  (text) => {
    expect(parse(text).rules).toEqual([...DIAGONALS, ...CAGES]);
  },
);

const LABELS = `000011222000111222001111222${'333444555'.repeat(3)}${'666777888'.repeat(3)}`;
const REGIONS = [...LABELS].map((label) => [...new Set(LABELS)].indexOf(label));
const rowsOf = (line) => line.match(/.{9}/g).join('\n');
const packed = [...INKALA]
  .map((digit) => (digit === '.' ? 511 * 2 : 2 ** digit + 1).toString(32).padStart(2, '0'))
  .join('');

test.each([
  INKALA + LABELS,
  `${INKALA} ${LABELS.replace(/./g, (label) => 'ABCDEFGHI'[label])}`,
  `${rowsOf(INKALA)}\n\n${rowsOf(LABELS.replace(/./g, (label) => Number(label) + 1))}`,
  `SumoCueV1${CELLS.map((cell) => `=${Number(INKALA[cell]) || 0}J${LABELS[cell]}`).join('')}`,
  `https://www.sudokuwiki.org/jigsaw.aspx?shape=33&bd=${INKALA.replaceAll('.', '0')}&jigmap=${LABELS}`,
  `https://www.sudokuwiki.org/jigsaw.aspx?shape=33&bd=${packed}&jigmap=${LABELS}`,
])('reads the jigsaw %#', (text) => {
  expect(parse(text)).toMatchObject({ cells: parse(INKALA).cells, regions: REGIONS });
});

test("reads Solo's jigsaws, and its boxes the right way up", () => {
  expect(parse('4j:1o,b_d_ca_____aa').regions).toEqual([...'0001011122232333'].map(Number));
  expect(parse('3x2:6zi').box).toEqual({ rows: 3, columns: 2 });
});

test.each([
  [`3x3::k:${JSUDOKU.slice(5)}`, /needs 81 cells, but this has 80/],
  [`3x3::k:${JSUDOKU.replace('1536', '1792')}`, /two sums, at r1c1 and r1c2/],
  [`SumoCueV1${SUMOCUE.replace('+0', '+9')}`, /r1c2 neither opens/],
  [`<${POINTERS.slice(1)}`, /r1c1 points off the grid/],
  [`><<${POINTERS.slice(3)}`, /go round in a circle/],
  [SOLO.replace('__', '_'), /cages of this Solo ID do not fit/],
  [SOLO.replace('__', '_ '), /cages of this Solo ID do not fit/],
  [`Try ${SOLO} next`, /rules/],
  [SOLO.split(',')[0], /has 3 parts/],
  ['3x3k#12345', /random seed/],
  [`https://www.sudokuwiki.org/jigsaw.aspx?shape=4&bd=${INKALA}`, /numbered shapes/],
  [
    `https://www.sudokuwiki.org/jigsaw.aspx?shape=33&bd=${INKALA}&jigmap=1${LABELS.slice(1)}`,
    /Region 1.*10 cells/,
  ],
  [`${INKALA}1${LABELS.slice(1)}`, /egion.*(8|10) cells/],
  [`2${'.'.repeat(728)}`, /2 of r1c1 is not in its own place/],
])('refuses the damaged puzzle %#', (text, message) => {
  expect(() => parse(text)).toThrow(message);
});

test('pencil marks are clues in a line of 729, and in a grid when the option says so', () => {
  const { cells } = solve(INKALA).solution;
  const marks = cells.map((value, cell) => [value, 1 + ((value + ((cell * cell) % 7)) % 9)].sort());
  const line = marks
    .map((values) => '123456789'.replace(/./g, (digit) => (values.includes(Number(digit)) ? digit : '.')))
    .join('');
  const grid = marks.map((values, cell) => values.join('') + (cell % 9 === 8 ? '\n' : ' ')).join('');
  const rules = marks.map((values, cell) => ({ kind: 'values', cell, values }));
  expect(parse(line).rules).toEqual(rules);
  expect(parse(grid, { marks: 'givens' }).rules).toEqual(rules);
  expect(parseAll(grid, { marks: 'givens' })[0].rules).toEqual(rules);
  expect(count(grid, { marks: 'givens' })).toEqual(count(line));
  expect(solve(grid)).toMatchObject({
    status: 'multiple',
    warnings: [expect.stringContaining("marks: 'givens'")],
  });
});
