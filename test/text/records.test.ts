// For each format: write records with awkward text around them, damage one, and get them all back in their places.
import { csvFormatRow, dsvFormat } from 'd3-dsv';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readRecords } from '../../src/entries/formats.js';
import { solve } from '../../src/entries/main.js';
import { parse, parseAll } from '../../src/text/parse.js';
import { NINE } from '../support/puzzles.js';
import { lineOf } from '../support/reference.js';
import { DRAWN, samplePuzzle } from './layouts.js';
import { cellsOf, gridOf, SOLVED, zeros } from './samples.js';

const PUZZLES = Array.from({ length: 24 }, (_, seed) => lineOf(samplePuzzle(NINE, seed)));
const NOTES = [
  'Book #2',
  '#f00',
  'https://example.org/a?b=1#c',
  'a // b',
  "Bob's “best”",
  '5" (hard',
  '=1+1',
  '2024-12-25',
  '',
  '数独',
  '[x]',
  'Smith, J.; ed.',
];

const cut = (line) => line.slice(0, 50);
/** What befalls a puzzle that is one field of a record. */
const FIELD_DAMAGE = [
  cut,
  (line) => line.slice(0, 64),
  (line) => line.slice(0, 7),
  () => '',
  () => '4.30E+78',
  () => 'TBD',
  (line) => `${line}1`,
];
const LINE_DAMAGE = [cut, (line) => line.slice(1), (line) => line.replaceAll('.', 'O'), () => '4.30E+78'];
const loseRow = (line) => line.slice(9);
const rowsOf = (line, blank) => cellsOf(line.padEnd(81, '.'), blank).slice(0, line.length / 9);
const marks = (digit) => (digit === '.' ? 'vu' : ((1 << digit) + 1).toString(32).padStart(2, '0'));

const delimited = (delimiter, head) => ({
  damage: FIELD_DAMAGE,
  head: head && `id${delimiter}note${delimiter}puzzle${delimiter}solution`,
  write: (line, note, id) =>
    dsvFormat(delimiter).formatRow([id, id % 3 ? note : `${note}\n${note}`, line, SOLVED]),
  gaps: ['\n', '\n\n', `\n${delimiter.repeat(3)}\n`],
});
const objectOf = (line, note, id) => ({ id, answer: SOLVED, note, puzzle: line });

const FORMATS = {
  lines: {
    damage: LINE_DAMAGE,
    write: (line, note, id) => (id % 2 ? `${line} # ${note}` : `No. #${id} ${line}`),
  },
  CSV: delimited(',', true),
  'CSV with no header': delimited(',', false),
  'CSV with semicolons': delimited(';', true),
  TSV: delimited('\t', true),
  'CSV of lists': {
    damage: [cut, () => ''],
    head: 'note,puzzle',
    write: (line, note, id) => csvFormatRow([`${id}${note}`, line && `[${[...zeros(line)].join(', ')}]`]),
  },
  'CSV with a column for each cell': {
    damage: [cut, (line) => line.replace('.', 'z')],
    head: `id,${Array.from({ length: 81 }, (_, at) => `c${at + 1}`)},note`,
    write: (line, note, id) => csvFormatRow([id, ...zeros(line), note]),
  },
  Markdown: {
    damage: FIELD_DAMAGE.toSpliced(1, 1),
    head: '| # | Source | Puzzle |\n|--:|---|---|',
    write: (line, note, id) => `| ${id} | ${note} | \`${line}\` |`,
    gaps: ['\n'],
  },
  'JSON lines': {
    damage: FIELD_DAMAGE.toSpliced(1, 1),
    write: (...record) => JSON.stringify(objectOf(...record)),
  },
  'JSON lines, cut short': {
    damage: [cut],
    write: (line, ...rest) =>
      JSON.stringify(objectOf(line, ...rest)).slice(0, line.length < 81 ? -9 : undefined),
  },
  'a JSON list of objects': {
    damage: FIELD_DAMAGE.toSpliced(1, 1),
    head: '{"puzzles": [',
    write: (...record) => JSON.stringify(objectOf(...record), null, 2),
    gaps: [',\n'],
    foot: ']}',
  },
  'a JSON list of strings': {
    damage: [cut, () => '', () => 'TBD'],
    head: '[',
    write: (line) => `"${line}"`,
    gaps: [',', ',\n'],
    foot: ']',
  },
  'a JSON list of grids': {
    damage: [loseRow],
    head: '[',
    write: (line) => JSON.stringify(rowsOf(line, 0)),
    gaps: [',\n'],
    foot: ']',
  },
  'Python lists': {
    damage: [loseRow],
    write: (line, note) =>
      `grid = [  # ${note}\n${rowsOf(line, 'None')
        .map((row) => `  [${row}],\n`)
        .join('')}]`,
  },
  'titled grids': {
    damage: [loseRow],
    write: (line, note, id) =>
      `Grid ${id} ${note}\n${rowsOf(line, '0')
        .map((row) => row.join(''))
        .join('\n')}`,
  },
  'numbered grids': {
    damage: [loseRow],
    write: (line, _, id) =>
      `${id}\n${rowsOf(line, '.')
        .map((row) => row.join(' '))
        .join('\n')}`,
  },
  'drawn grids': {
    damage: [loseRow],
    write: (line) => DRAWN.framed(rowsOf(line, ' '), NINE).join('\n'),
    gaps: ['\n\n'],
  },
  sheets: {
    damage: [loseRow],
    write: (line) => `0,1,2,3,4,5,6,7,8\n${rowsOf(line, '').join('\n')}`,
    gaps: ['\n\n'],
  },
  "HoDoKu's library": { damage: [cut], write: (line) => `:0000:x:${line.replace(/\d/, '+$&')}:::` },
  "OpenSudoku's collections": {
    damage: [cut, () => ''],
    head: '<opensudoku>',
    write: (line) => `<game data="${zeros(line)}"/>`,
    gaps: ['\n', ''],
    foot: '</opensudoku>',
  },
  "OpenSudoku's export": {
    damage: [cut],
    head: '<opensudoku version="2">',
    write: (line) =>
      `<game data="version: 3&#10;${zeros(line).replace(/\d/g, (digit) => `${digit}|0|${Number(digit === '0')}|`)}"/>`,
    gaps: ['\n', ''],
    foot: '</opensudoku>',
  },
  KSudoku: {
    damage: [cut],
    write: (line) =>
      `<!DOCTYPE ksudoku>\n<ksudoku><game><puzzle>\n<graph order="9" type="sudoku"/>\n<values>${line.replace(/./g, (digit) => '_bcdefghij'[Number(digit) || 0])}</values>\n</puzzle></game></ksudoku>`,
  },
  Solo: {
    damage: [cut],
    write: (line) =>
      `3x3:${line.replace(/\d(?=\d)/g, '$&_').replace(/\.{1,26}/g, (run) => String.fromCharCode(96 + run.length))}`,
  },
  SudokuWiki: {
    damage: [(line) => line.slice(0, 70)],
    write: (line) => `https://www.sudokuwiki.org/sudoku.htm?bd=${line.replace(/./g, marks)}`,
  },
};

/** Each line that is not blank lies in some record. */
function expectAccounted(text, records) {
  const isHeld = (number) => records.some(({ line, endLine }) => line <= number && number <= endLine);
  expect(text.split(/\r?\n/).filter((line, at) => line.trim() && !isHeld(at + 1))).toEqual([]);
}

describe.each(Object.entries(FORMATS))('%s', (_, { damage, head, foot, write, gaps = ['\n', '\n\n'] }) => {
  const record = fc.record({
    line: fc.constantFrom(...PUZZLES),
    note: fc.constantFrom(...NOTES),
    gap: fc.constantFrom(...gaps),
  });
  const files = fc.record({
    records: fc.array(record, { minLength: 3, maxLength: 6 }),
    place: fc.nat(),
    harm: fc.constantFrom(undefined, ...damage),
    newline: fc.constantFrom('\n', '\r\n'),
  });

  test('a damaged record keeps its place, and the others are unchanged', () => {
    const property = fc.property(files, ({ records, place, harm, newline }) => {
      const isDamaged = (at) => harm && at === place % records.length;
      const parts = records.map(
        ({ line, note, gap }, at) => (at ? gap : '') + write(isDamaged(at) ? harm(line) : line, note, at + 1),
      );
      const text = [head, parts.join(''), foot].filter(Boolean).join('\n').replaceAll('\n', newline);
      const expected = records.map(({ line }, at) => (isDamaged(at) ? 'invalid' : line));

      const read = readRecords(text);
      expectAccounted(text, read);
      const results = read.flatMap(({ kind, board }) =>
        board ? lineOf(board) : kind === 'invalid' ? kind : [],
      );
      expect(results, text).toEqual(expected);

      // The small entries read the same, or refuse.
      let small = null;
      try {
        small = parseAll(text).map(lineOf);
      } catch (error) {
        expect(error.message, text).toMatch(harm ? /^Line \d/ : /dancing-grid\/formats/);
      }
      if (small) expect(small, text).toEqual(expected);
    });
    fc.assert(property, { numRuns: 0.4 * fc.readConfigureGlobal().numRuns });
  });
});

test('every line of a mail is accounted for', () => {
  const text = `Hi\n\n# mine\nid,puzzle\n1,${PUZZLES[0]}\n2,\n\n${gridOf(PUZZLES[1])}\n\nBob\n020 7946 0958`;
  expect(readRecords(text).map(({ kind, line, endLine }) => `${kind} ${line}-${endLine}`)).toEqual([
    'skipped 1-1',
    'comment 3-3',
    'header 4-4',
    'puzzle 5-5',
    'invalid 6-6',
    'puzzle 8-16',
    'skipped 18-18',
    'skipped 19-19',
  ]);
});

test('no JSON makes a reader throw anything but its own error', () => {
  const key = fc.constantFrom(
    'puzzle',
    'grid',
    'cells',
    'givens',
    'entries',
    'marks',
    'box',
    'rows',
    'toString',
    'valueOf',
  );
  const leaf = fc.constantFrom(null, 0, 3, '', 'x', true, PUZZLES[0], [1, 2, 3, 4], {
    toString: 0,
    valueOf: 0,
  });
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      leaf,
      fc.array(tie('value'), { maxLength: 4 }),
      fc.dictionary(key, tie('value'), { maxKeys: 4 }),
    ),
  }));
  const property = fc.property(value, (json) => {
    const text = JSON.stringify(json);
    expectAccounted(text, readRecords(text));
    for (const read of [() => parseAll(text), () => parse(json)]) {
      try {
        read();
      } catch (error) {
        expect(error.name, text).toBe('DancingGridError');
      }
    }
  });
  fc.assert(property, { numRuns: 20 * fc.readConfigureGlobal().numRuns });
});

describe('a line whose puzzle is lost keeps its place, and the small entries refuse it', () => {
  const [A, B, C] = PUZZLES;
  const progress = (line) =>
    line.replace('.', lineOf(solve(line, { first: true }).solution)[line.indexOf('.')]);
  test.each([
    ['a label', `Game 1: ${A}\nGame 2: 4..\nGame 3: ${C}`, [A, 'invalid', C]],
    ['a link', `https://a.example/?p=${zeros(A)}\nhttps://a.example/?p=003`, [A, 'invalid']],
    ["a spreadsheet's error", `${A}\n#REF!\n${C}`, [A, 'invalid', C]],
    ['an empty field', `"${A}"\n""\n"${C}"`, [A, 'invalid', C]],
    ['a JSON line', `{"id":1}\n{"id":2,"puzzle":"${B}"}`, ['invalid', B]],
    ['the first row under any header', `grid;level\nTBD;hard\n${B};easy`, ['invalid', B]],
    ['a column of progress', `puzzle,progress\n4..,${progress(A)}\n${B},${progress(B)}`, ['invalid', B]],
  ])('%s', (_, text, expected) => {
    const records = readRecords(text).filter(({ kind }) => kind !== 'header');
    expect(records.map(({ kind, board }) => (board ? lineOf(board) : kind))).toEqual(expected);
    expect(() => parseAll(text)).toThrow('dancing-grid/formats');
  });

  test('a first row with no header is not taken for one', () => {
    expect(readRecords(`Game A,4...3..\nGame B,${B}`).map(({ kind }) => kind)).toEqual(['invalid', 'puzzle']);
  });

  test("an object's progress is no second puzzle, and does not replace a lost one", () => {
    expect(parseAll(JSON.stringify({ puzzle: A, state: progress(A) })).map(lineOf)).toEqual([A]);
    expect(readRecords(JSON.stringify({ puzzle: '', state: progress(A) }))).toMatchObject([
      { kind: 'invalid' },
    ]);
  });
});
