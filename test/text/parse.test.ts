import { describe, expect, test } from 'vitest';
import { DancingGridError } from '../../src/core/errors.js';
import { format, toRows } from '../../src/text/format.js';
import { parse, parseAll, parsePosition } from '../../src/text/parse.js';
import { NINE } from '../support/puzzles.js';
import { COMPACT, DRAWN, samplePuzzle, written } from './layouts.js';
import { A, B, C, cellsOf, entriesOf, gridOf, outcomes, rowsOf, SOLVED, zeros } from './samples.js';

const valuesOf = (line) => [...zeros(line)].map(Number);
const BOARD = { size: 9, box: NINE, cells: valuesOf(A) };
const SIXTEEN = samplePuzzle({ rows: 4, columns: 4 }, 1);
const textOf = (board, symbols, blank = '.') =>
  written(board, symbols, blank)
    .map((row) => row.join(symbols === 'decimal' ? ' ' : ''))
    .join('\n');
const without = (board, lost) => ({ ...board, cells: board.cells.map((value) => (lost(value) ? 0 : value)) });

function errorOf(read) {
  try {
    read();
  } catch (error) {
    expect(error).toBeInstanceOf(DancingGridError);
    return { ...error, message: error.message };
  }
  expect.unreachable('nothing was thrown');
}

describe('parse', () => {
  const numbers = (blank) => toRows(BOARD).map((row) => row.map((value) => value || blank));

  test.each([
    ['a line', A],
    ['a line with zeros', zeros(A)],
    ['bytes', Buffer.from(gridOf(A))],
    ['rows with -1', numbers(-1)],
    ['rows with 0', numbers(0)],
    ['rows with null', numbers(null)],
    ['a flat array', numbers(undefined).flat()],
    ['a typed array', Uint8Array.from(BOARD.cells)],
    ['typed rows', numbers(-1).map((row) => Int32Array.from(row))],
    ['digits as strings', cellsOf(A, '').flat()],
    ['rows of strings', cellsOf(A)],
    ['a string for each row', rowsOf(A)],
    ['a string for each row, with spaces', rowsOf(A, '', ' ')],
    ['a Board', BOARD],
  ])('reads %s and leaves it as it was', (_, input) => {
    const before = JSON.stringify(input);
    expect(parse(input)).toStrictEqual(BOARD);
    expect(JSON.stringify(input)).toBe(before);
  });

  test('takes only . and digits on its fast path', () => {
    for (let code = 0; code < 128; code++) {
      const symbol = String.fromCharCode(code);
      const read = () => parse(A.slice(0, 40) + symbol + A.slice(41)).cells[40];
      if (/[\d.*_?xX-]/.test(symbol)) expect(read()).toBe(Number(symbol) || 0);
      else expect(read, symbol).toThrow(DancingGridError);
    }
  });

  test('sees a wide character at the end of a line', () => {
    expect(parse(`${A.slice(0, 80)}５`).cells[80]).toBe(5);
    expect(() => parse(`${A.slice(0, 79)}😀`)).toThrow(DancingGridError);
  });

  test('reads givens that clash', () => {
    for (const line of ['11'.padEnd(81, '.'), '1'.repeat(81)]) {
      expect(parse(line).cells).toEqual(valuesOf(line));
      expect(parse(gridOf(line)).cells).toEqual(valuesOf(line));
    }
  });

  test('does not take a 9×9 with an empty row and column, and no 9, for an 8×8', () => {
    const line = '..............1..2.34....5........3.....6..7.1.....8......4..1..65.3....2.......8';
    const board = { ...BOARD, cells: valuesOf(line) };
    for (const between of ['\t', ' ', '']) {
      expect(parse(`Title\n${gridOf(line, between, between === '\t' ? '' : ' ')}`)).toEqual(board);
    }
  });

  test('does not take a row for a date, nor a stray line for nothing', () => {
    const text = rowsOf(A).with(7, '.1.5.2074').join('\n');
    expect(parse(text).cells).toEqual(valuesOf(text.replaceAll('\n', '')));
    expect(() => parse(';1;4;\n3\n3;;2;1\n1;;3;4\n4;;;2')).toThrow('row 2 has 1 cell, not 4');
  });

  test('reads empty grids', () => {
    for (const size of [4, 6, 9, 16, 25]) {
      for (const blank of '.0')
        expect(parse(blank.repeat(size * size)).cells).toEqual(Array(size * size).fill(0));
    }
  });

  test.each([
    [A.slice(1), 'Line 1: found 80 cells, but a 9×9 has 81.'],
    [`${A}.`, 'Line 1: found 82 cells, but a 9×9 has 81.'],
    [
      '0 [-1, 1, 4, 3],\n  [3, -1, 2, 1],\n  [1, -1, 3, 4],\n  [4, -1, -1, 2],│\n]',
      'row 1 has 5 cells, not 4',
    ],
    [BOARD.cells.slice(1), 'Found 80 cells, but a 9×9 has 81.'],
    [numbers(0).with(3, [1, 2]), 'Row 4 has 2 cells, not 9.'],
    [numbers(0).slice(1), 'Found 8 rows of 9 cells'],
    [BOARD.cells.with(10, 10), '"10" in r2c2'],
    [BOARD.cells.with(10, 1.5), '"1.5" in r2c2'],
    [BOARD.cells.with(10, -2), '"-2" in r2c2'],
    [BOARD.cells.with(10, true), 'a cell of type boolean'],
    [{ ...BOARD, cells: BOARD.cells.with(10, 10) }, 'r2c2 must be a whole number'],
    [{ ...BOARD, size: 8 }, 'A board needs'],
    [`${A}\n${B}`, 'Line 2: a second puzzle starts here, where one was expected; parseAll reads several.'],
    ['', 'Found no puzzle'],
    ['Dear Sir', 'Found no puzzle'],
    [null, 'not null'],
    [81, 'not number'],
  ])('says what is wrong (%#)', (input, message) => {
    expect(errorOf(() => parse(input))).toMatchObject({
      code: 'bad-puzzle',
      message: expect.stringContaining(message),
    });
  });

  test('gives the line and column of a wrong symbol', () => {
    const text = `Title\n${gridOf(A, ' ').replace('6', 'z')}`;
    expect(errorOf(() => parse(text))).toMatchObject({ line: 3, column: 7 });
    expect(errorOf(() => parse(A.replace('6', 'z')))).toMatchObject({ line: 1, column: 13 });
  });

  test.each([
    { size: 7 },
    { size: '9' },
    { box: { rows: 1, columns: 9 } },
    { size: 6, box: NINE },
    { symbols: 'hex' },
  ])('refuses the options %o', (options) => expect(errorOf(() => parse(A, options)).code).toBe('bad-option'));
});

describe('parseAll', () => {
  test('finds none in an empty text, but refuses prose', () => {
    expect([parseAll(''), parseAll(' \n'), parseAll(Buffer.from('\n'))]).toEqual([[], [], []]);
    expect(() => parseAll('Dear Sir')).toThrow('Found no puzzle');
  });

  test('throws at a damaged puzzle', () => {
    expect(errorOf(() => parseAll(`${A}\n${B.slice(1)}\n${C}`)).line).toBe(2);
  });

  test('keeps a solved line in a list, and a repeated puzzle', () => {
    expect(outcomes(`${A}\n${SOLVED}\n${A}\n${A}`)).toEqual([A, SOLVED, A, A]);
    expect(outcomes(`${gridOf(A)}\n\n${gridOf(A)}`)).toEqual([A, A]);
  });

  test.each(['\n', '\n\n'])('reads a long file of grids parted by %j', (between) => {
    const lines = Array.from({ length: 400 }, (_, at) => [A, B, C][at % 3]);
    expect(outcomes(lines.map((line) => gridOf(line)).join(between))).toEqual(lines);
  });

  test.each([2, 4, 15, 17, 32, 1008, 1024, 2500])('reads a list of %i 4×4s', (count) => {
    const lines = Array(count).fill('.....1..1.43.31.');
    expect(outcomes(lines.join('\n'))).toEqual(lines);
  });
});

describe('symbols', () => {
  test.each(['0-F', 'A-P', 'decimal'])('an answer is written in %s if its puzzle was', (symbols) => {
    const board = parse(textOf(SIXTEEN, symbols));
    expect(board).toEqual({ ...SIXTEEN, symbols });
    expect(format(board, 'rows').replace(/^ | (?= )/gm, '')).toBe(textOf(SIXTEEN, symbols));
    expect(format(board, 'rows', { symbols: '1-G' })).toBe(textOf(SIXTEEN, '1-G'));
  });

  test('are unset for the default', () => expect(parse(textOf(SIXTEEN, '1-G'))).toStrictEqual(SIXTEEN));

  test('are taken from the other puzzles of a file where one leaves them open', () => {
    const open = without(SIXTEEN, (value) => value === 1);
    const text = [open, SIXTEEN, open].map((board) => textOf(board, '0-F')).join('\n\n');
    expect(parseAll(text).map(({ cells }) => cells)).toEqual([open.cells, SIXTEEN.cells, open.cells]);
  });
});

describe('two readings', () => {
  const noG = without(SIXTEEN, (value) => value === 16);
  const small = Array(16).fill('.....1..1.43.31.').join('\n');
  const six = written(samplePuzzle({ rows: 2, columns: 3 }, 1), '1-G', '.');
  const crossed = DRAWN['no margin'](six, { rows: 3, columns: 3 }).join('\n');
  const spare = [...rowsOf(A), '.........'].map((row) => `${row}.`).join('\n');

  test.each([
    [textOf(noG, '1-G'), /0-F and as 1-G; set symbols \(--symbols\)/, { symbols: '1-G' }],
    [
      textOf(
        without(SIXTEEN, (value) => value > 7),
        'A-P',
      ),
      /A-P and as 1-G; set symbols/,
      { symbols: 'A-P' },
    ],
    [small, /one 16×16 and as sixteen 4×4 puzzles; set size \(--size\)/, { size: 16 }],
    [crossed, /boxes of 3×2 and as boxes of 2×3; set box \(--box\)/, { box: { rows: 2, columns: 3 } }],
    [spare, /10×10 and as a 9×9 .* set size/, { size: 10 }],
  ])('are both named, with the option that settles it (%#)', (text, message, options) => {
    expect(errorOf(() => parseAll(text))).toMatchObject({
      code: 'ambiguous',
      message: expect.stringMatching(message),
    });
    expect(parseAll(text, options)).toHaveLength(1);
  });

  test('differ as the option says', () => {
    expect(parse(textOf(noG, '1-G'), { symbols: '1-G' }).cells).toEqual(noG.cells);
    expect(parse(textOf(noG, '1-G'), { symbols: '0-F' }).cells).toEqual(
      noG.cells.map((value) => value && value + 1),
    );
    expect(parseAll(small, { size: 4 })).toHaveLength(16);
  });

  test('have two defaults: wide boxes, and one 16×16 for a line of 256', () => {
    expect(parse(six.flat().join('')).box).toEqual({ rows: 2, columns: 3 });
    expect(parse(small.replaceAll('\n', '')).size).toBe(16);
  });
});

describe('parsePosition', () => {
  const nothing = Array(81).fill(0);
  const framed = (line) => COMPACT['framed Simple Sudoku'](cellsOf(line), NINE).join('\n');
  const progress = `81${A.slice(2)}`;
  const pencilled = cellsOf(progress, '247');

  test('keeps the entries and marks of .sdx, which parse counts as filled and blank', () => {
    const text = pencilled
      .map((row) => row.join(' '))
      .join('\n')
      .replace('8 1', '8 u1');
    const { givens, entries, marks } = parsePosition(text);
    expect([givens, entries, marks.slice(0, 3)]).toEqual([BOARD, nothing.with(1, 1), [[], [], [2, 4, 7]]]);
    expect(parse(text).cells).toEqual(valuesOf(progress));
  });

  test("takes Simple Sudoku's stacked grids as one puzzle", () => {
    const candidates = DRAWN.framed(pencilled, NINE)
      .join('\n')
      .replace(/^\+(.*)\+$/m, '*$1*');
    const two = `${framed(A)}\n\n\n${framed(progress)}`;
    expect(parsePosition(two)).toEqual({ givens: BOARD, entries: nothing.with(1, 1) });
    const three = parsePosition(`${two}\n\n${candidates}`);
    expect([three.givens, three.entries, three.marks[2]]).toEqual([BOARD, nothing.with(1, 1), [2, 4, 7]]);
    expect(outcomes(`${framed(A)}\n\n${framed(B)}`)).toEqual([A, B]);
  });

  test('takes a grid and then its pencil marks as one puzzle in any frame', () => {
    const grid = (rows) => DRAWN.framed(rows, NINE).join('\n');
    expect(parsePosition(`${grid(cellsOf(A))}\n\n${grid(pencilled)}`).entries).toEqual(nothing.with(1, 1));
    expect(outcomes(`${grid(cellsOf(A))}\n\n${grid(cellsOf(progress))}`)).toEqual([A, progress]);
  });

  test("takes SadMan's state as entries", () => {
    const text = `[Puzzle]\n${gridOf(A)}\n[State]\n${gridOf(progress)}`;
    expect(parsePosition(text)).toEqual({ givens: BOARD, entries: nothing.with(1, 1) });
  });

  test("drops a forum's marks from cells", () => {
    const text = DRAWN.HoDoKu(pencilled, NINE)
      .join('\n')
      .replace(' 247', '*247')
      .replace('247 ', '247#')
      .replace(/ 247/, '#247');
    expect(parse(text).cells).toEqual(valuesOf(progress));
  });

  test('checks a Position', () => {
    expect(parsePosition(A)).toEqual({ givens: BOARD, entries: nothing });
    expect(() => parsePosition({ givens: BOARD, entries: [] })).toThrow('81 entries');
  });
});

describe('limits', () => {
  const nested = Array.from({ length: 100_000 }).reduce((inner) => [inner], []);

  test.each([
    ['a long line', () => parseAll('.'.repeat(2 ** 20 + 1)), /limit of 1 MiB/],
    ['a long text of one puzzle', () => parse(A + '\n'.repeat(2 ** 20)), /limit of 1 MiB/],
    ['deep text', () => parse(`${'['.repeat(100_000)}1${']'.repeat(100_000)}`), /nested over 32 deep/],
    ['deep arrays', () => parse(nested), /nested too deep/],
    ['a long array', () => parse(Array(1e9)), /1000000000 items/],
  ])('%s is refused', (_, read, message) => expect(errorOf(read).message).toMatch(message));

  test('a stream goes on after a line that is too long', () => {
    const entries = entriesOf([`${A}\n`, ...Array(40).fill('1'.repeat(2 ** 16)), `\n${B}`]);
    expect(entries.map(({ line, error }) => [line, error?.code])).toEqual([
      [1, undefined],
      [2, 'too-large'],
      [3, undefined],
    ]);
  });
});

describe('format', () => {
  const board = parse('1.3..2....4.2...');

  test('writes a line, rows and a grid', () => {
    expect(format(board, 'line')).toBe('1.3..2....4.2...');
    expect(format(board, 'rows')).toBe('1.3.\n.2..\n..4.\n2...');
    expect(format(board, 'grid')).toBe(' 1   | 3   \n   2 |     \n-----+-----\n     | 4   \n 2   |     ');
  });

  test('refuses a layout or a board that it does not know', () => {
    expect(errorOf(() => format(board, 'table')).code).toBe('bad-option');
    expect(errorOf(() => format({ ...board, size: 5 }, 'line')).code).toBe('bad-puzzle');
  });
});

test('a line with the right number of cells is not refused for their number', () => {
  expect(() => parse(`0${' |'.repeat(16)}`, { size: 4 })).toThrow('16 cells, but their places are unclear');
});
