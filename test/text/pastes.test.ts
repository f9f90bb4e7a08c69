import { describe, expect, test } from 'vitest';
import { format } from '../../src/text/format.js';
import { parse, parseAll } from '../../src/text/parse.js';
import { lineOf } from '../support/reference.js';
import { samplePuzzle, written } from './layouts.js';
import { A, B, C, cellsOf, gridOf, outcomes, rowsOf, SOLVED, zeros } from './samples.js';

const each = (line, write, between = '\n', blank = '0') => cellsOf(line, blank).map(write).join(between);
const lists = (line, open, close, between = ',\n', comma = ', ') =>
  each(line, (row) => `${open}${row.join(comma)}${close}`, between);
const thirds = (row, within, between) =>
  [0, 3, 6].map((at) => row.slice(at, at + 3).join(within)).join(between);
const ruled = (line, rule, write, blank = '.') =>
  each(line, (row, at) => `${at % 3 || !at ? '' : `${rule}\n`}${write(row, at)}`, '\n', blank);
const forum = (line, blank = '.') =>
  ruled(line, '------+-------+------', (row) => thirds(row, ' ', ' | '), blank);
const drawn = (line) => format(parse(line), 'grid');
const changed = (text, line, change) =>
  text
    .split('\n')
    .flatMap((row, at) => (at === line - 1 ? change(row) : row))
    .join('\n');

const ONE = {
  'a forum post': `Re: Hardest ever?\nby solver99 » Tue Mar 03, 2015 10:41 pm\nPosts: 1234\n\nCode: Select all\n${forum(A)}\n\nSE 11.9, 21 clues. r1c2<>6, (1=2)r3c4-(2=7)r3c9 => -7r1c1; stte`,
  'a line in a list': `1. ${A}`,
  'a line after a tab and a number': `1\t${A}\t21`,
  'rows parted by slashes': rowsOf(A).join('/'),
  'rows parted by bars': rowsOf(A).join('|'),
  'rows parted by commas': rowsOf(A, '', '0').join(','),
  'rows parted by an escaped newline': `"${rowsOf(A).join('\\n')}"`,
  'a link with the puzzle in its path': `https://example.org/sudoku/${zeros(A)}/play`,
  'a link with the puzzle after a hash': `https://example.org/#${zeros(A)}`,
  "a line of HoDoKu's library": `:0000:x:${A}:::`,
  'a shell command': `$ echo ${A} | ./solve -n 2`,
  'a title that is a number of nine digits': `Puzzle 123456789\n${gridOf(A)}`,
  'a title with commas in its number': `Evil Puzzle 7,351,204,118\n${gridOf(A)}`,
  'a title with a size': `9x9\n${gridOf(A)}`,
  'a header of sizes': `9 9\n${gridOf(A, ' ', '0')}`,
  'a header of counts': `1\n3 3\n${gridOf(A, ' ', '0')}`,
  'a title in lower case': `puzzle 7 (hard)\n${gridOf(A)}`,
  'a title of hex letters': `DEC 25\n${gridOf(A)}`,
  'a title between dashes': `--- 12 ---\n${gridOf(A)}`,
  'a title with an ellipsis': `hmm.... 3 hours....\n${gridOf(A)}`,
  'a title with bars': `Daily | 25 Dec | No. 4,512\n${gridOf(A)}`,
  'a title in Russian': `Судоку № 15\n${gridOf(A)}`,
  'a title with a range': `Fill in the digits 1, 2, 3, 4, 5, 6, 7, 8, 9\n${gridOf(A)}`,
  'a title of dots': `Answers....................page 12\n${gridOf(A)}`,
  'a rule of equals signs and one of stars': `${'='.repeat(81)}\n${gridOf(A)}\n${'*'.repeat(40)}`,
  'a hash below': `${gridOf(A)}\nd41d8cd98f00b204e9800998ecf8427e`,
  'a timing below': `${gridOf(A)}\n0.0123 s\n12345 nodes`,
  'a note beside a row': changed(forum(A), 2, (row) => `${row}   <-- stuck here`),
  'a title on the first row': `Puzzle: ${gridOf(A)}`,
  'a comment between rows': changed(gridOf(A), 4, (row) => ['# middle band', row]),
  'numbers of columns and letters of rows': `   1 2 3   4 5 6   7 8 9\n${ruled(A, '   ------+-------+------', (row, at) => `${'ABCDEFGHJ'[at]}  ${thirds(row, ' ', ' | ')}`)}`,
  'labels on the right': ruled(
    A,
    '------+-------+------',
    (row, at) => `${thirds(row, ' ', ' | ')}  ${'ABCDEFGHI'[at]}`,
  ),
  'rows called rows': each(A, (row, at) => `Row ${at + 1}: ${row.join(' ')}`),
  "Norvig's display": ruled(A, '------+------+------', (row) => `${thirds(row, ' ', ' |')} `),
  "Simple Sudoku's exclamation marks": ruled(A, '---!---!---', (row) => thirds(row, '', '!')),
  'question marks': gridOf(A, '', '?'),
  'middle dots': gridOf(A, ' ', '·'),
  "SadMan's sections": `[Puzzle]\n${gridOf(A)}`,
  'an R vector': `m <- matrix(c(\n${lists(A, '  ', '')}\n), nrow = 9, byrow = TRUE)`,
  'NumPy floats': `[${each(A, (row) => `[${row.join('. ')}.]`, '\n ')}]`,
  'pandas floats': each(A, (row) => row.map((cell) => cell && `${cell}.0`).join(','), '\n', ''),
  'a printed data frame': `   0  1  2  3  4  5  6  7  8\n${each(A, (row, at) => `${at}  ${row.join('  ')}`)}`,
  'a Python program': `import sys\n\nN = 9\ngrid = [${lists(A, '[', ']')}]\n\ndef solve(grid, i=0):\n    for n in range(1, 10):\n        if ok(grid[i // 9], n):\n            return [0, 1]\n    print(grid[0][0], end=" ")`,
  'a Python string of rows': `grid = """${gridOf(A)}"""`,
  'Python strings side by side': `grid = (${each(A, (row) => `"${row.join('')}"`, '\n        ')})`,
  'Java strings added up': `String s = ${each(A, (row) => `"${row.join('')}"`, ' +\n    ')};`,
  'a JavaScript template': `const puzzle = \`\n${gridOf(A, ' ')}\n\`;`,
  'a C program': `#include <stdio.h>\n#define N 9\nint main(void) {\n  int grid[N][N] = {\n${lists(A, '    {', '}')}\n  };\n  for (int i = 0; i < 9; i++) {\n    printf("%d ", grid[i][0]);\n  }\n  return 0;\n}`,
  'C with comments': `int g[9][9] = { /* 21 clues */\n${each(A, (row, at) => `/* ${at + 1} */ {${row}}, // row ${at + 1}`)}\n};`,
  'C#': `int[,] board = new int[9, 9]\n{\n${lists(A, '    { ', ' }')}\n};`,
  Go: `board := [9][9]int{\n${lists(A, '\t{', '}')},\n}`,
  Rust: `let mut board: [[u8; 9]; 9] = [\n${lists(A, '    [', ']')},\n];`,
  "Rust's vectors": `let board = vec![\n${lists(A, '    vec![', ']')},\n];`,
  Kotlin: `val board = arrayOf(\n${lists(A, '    intArrayOf(', ')')}\n)`,
  Haskell: `puzzle :: [[Int]]\npuzzle = [ ${lists(A, '[', ']', '\n         , ', ',')}\n         ]`,
  Prolog: `problem(1, [${each(A, (row) => `[${row}]`, ',\n            ', '_')}]).`,
  MiniZinc: `start = [|\n${each(A, (row) => row.join(', '), '|\n', '_')}|];`,
  'MATLAB on one line': `A = [${lists(A, '', '', '; ', ' ')}];`,
  YAML: `name: No. 7\ngrid:\n${lists(A, '  - [', ']', '\n')}`,
  'YAML strings': `grid:\n${each(A, (row) => `  - "${row.join('')}"`)}`,
  "LeetCode's example": `Input: board = ${JSON.stringify(cellsOf(A))}\nOutput: ${JSON.stringify(cellsOf(SOLVED))}`,
  "an API's answer": JSON.stringify({
    grids: [{ value: cellsOf(A, 0), solution: cellsOf(SOLVED), difficulty: 'Hard' }],
    results: 1,
  }),
  "sudoku-gen's answer": `{\n  puzzle: '${A.replaceAll('.', '-')}',\n  solution: '${SOLVED}',\n  difficulty: 'expert'\n}`,
  'a Board as JSON': JSON.stringify(parse(A)),
  "a Board in Node's console": `{\n  size: 9,\n  box: { rows: 3, columns: 3 },\n  cells: [\n${zeros(A)
    .match(/.{1,12}/g)
    .map((part) => `    ${[...part].join(', ')}`)
    .join(',\n')}\n  ]\n}`,
  'qqwing with its solution and statistics': `${forum(A)}\n\n${forum(SOLVED)}\n\nThe solution to the puzzle is unique.\nNumber of Givens: 21\nNumber of Singles: 33\nDifficulty: Expert\n1 puzzle generated in 0.05 seconds.`,
  "qqwing's instructions": `${gridOf(A)}\n\n1. Round: 1 - Mark given (Row: 1 - Column: 1 - Value: 8)\n2. Round: 2 - Mark single possibility for value in section (Row: 8 - Column: 7 - Value: 9)`,
  'a spreadsheet with letters and numbers': `\t${[...'ABCDEFGHI'].join('\t')}\n${each(A, (row, at) => `${at + 1}\t${row.join('\t')}`, '\n', '')}`,
  'a spreadsheet with named columns': `${[...'123456789'].map((n) => `Column${n}`)}\n${gridOf(A, ',', '')}`,
  'a spreadsheet with a column for each cell': `${[...A].map((_, at) => `c${at + 1}`)}\n${[...zeros(A)]}`,
  "a spreadsheet's text cell": `'${zeros(A)}`,
  'a Markdown table in bold': each(
    A,
    (row, at) =>
      `| ${row.map((cell) => cell && `**${cell}**`).join(' | ')} |${at ? '' : `\n${'|:-:'.repeat(9)}|`}`,
    '\n',
    '',
  ),
  'a Markdown table of lines': `| No. | Puzzle | Rating |\n|--:|---|---|\n| 1 | \`${A}\` | 11.9 |`,
  "OpenSudoku's own export": `<opensudoku version="2">\n<folder name="Hard 1" created="1325376000000">\n<game created="1325376000000" state="1" time="0" data="${zeros(A)}" note=""/>\n</folder>\n</opensudoku>`,
  'a line in a sentence': `Here is mine: ${A}. It took me 3 hours!`,
  'a line before a question mark': `can anybody solve ${zeros(A)}?`,
  'an R matrix': `      ${[...'123456789'].map((n) => `[,${n}]`).join(' ')}\n${each(A, (row, at) => ` [${at + 1},]    ${row.join('    ')}`)}`,
  'JSON with the solution first': JSON.stringify({ solution: SOLVED, puzzle: A }, null, 1),
};

describe('one puzzle', () => {
  test.each(Object.entries(ONE))('%s', (_, text) => {
    expect(outcomes(text)).toEqual([A]);
    expect(parseAll(text).map(lineOf)).toEqual([A]);
  });
});

const UNREAD = {
  'a line in Markdown emphasis': `**${A}**`,
  'a line wrapped by a mail program': `${A.slice(0, 72)}\n${A.slice(72)}`,
  'a line in three bands': `${A.slice(0, 27)}\n${A.slice(27, 54)}\n${A.slice(54)}`,
  'cells in brackets': each(A, (row) => row.map((cell) => `[${cell}]`).join(''), '\n', ' '),
  'the letter o for a blank': gridOf(A, ' ', 'o'),
  "NumPy's savetxt": each(A, (row) => row.map((cell) => `${cell}.000000000000000000e+00`).join(' ')),
  Lisp: `(defparameter *board*\n  #2A(${lists(A, '(', ')', '\n      ', ' ')}))`,
  LaTeX: `\\begin{sudoku}\n${each(A, (row) => `|${row.join('|')}|.`, '\n', ' ')}\n\\end{sudoku}`,
  'a cell a line': [...zeros(A)].join('\n'),
  'a grid in a block comment': `/*\n${each(A, (row) => ` * ${row.join(' ')}`, '\n', '.')}\n */`,
  'a Python program with a list of digits': `digits = [1, 2, 3, 4, 5, 6, 7, 8, 9]\ngrid = [${lists(A, '[', ']')}]`,
};

describe('a form that no reader knows is refused', () => {
  test.each(Object.entries(UNREAD))('%s', (_, text) => expect(() => parse(text)).toThrow(/^Line \d/));
});

test.each(['0', '', '.'])('a 16×16 reads with a hash below it and "%s" for a blank', (blank) => {
  const board = samplePuzzle({ rows: 4, columns: 4 }, 1);
  const text = `${written(board, 'decimal', blank).join('\n')}\n\n9e107d9d372bb6826bd81d3542a419d6\n`;
  expect(parse(text).cells).toEqual(board.cells);
});

const SEVERAL = {
  'grids with nothing between': [A, B, C].map((line) => gridOf(line)).join('\n'),
  'grids with numbers between': [A, B, C].map((line, at) => `${at + 1}\n${gridOf(line, '', '0')}`).join('\n'),
  'grids with rules between': [A, B, C].map((line) => gridOf(line)).join('\n=========\n'),
  'grids with dashes between': [A, B, C].map((line) => gridOf(line)).join('\n---------\n'),
  'grids with percent signs between': [A, B, C].map((line) => gridOf(line, ' ')).join('\n%\n'),
  'forum grids with nothing between': [A, B, C].map((line) => forum(line)).join('\n'),
  'drawn grids': [A, B, C].map(drawn).join('\n\n'),
  'drawn grids, stripped': [A, B, C].map(drawn).join('\n\n').replace(/ +$/gm, ''),
  'sheets with an empty line between': [A, B, C].map((line) => gridOf(line, ',', '')).join('\n\n'),
  'sheets with an empty row between': [A, B, C].map((line) => gridOf(line, ',', '0')).join('\n,,,,,,,,\n'),
  'sheets with titles': [A, B, C]
    .map((line, at) => `Week ${at},,,,,,,,\n${gridOf(line, ',', '')}`)
    .join('\n'),
  'different forms': `${A}\n${forum(B)}\n${JSON.stringify(cellsOf(C, 0))}`,
  'a JSON list of lines': JSON.stringify([A, B, C]),
  'a JSON list of objects': JSON.stringify([A, B, C].map((puzzle, id) => ({ id, puzzle, solution: SOLVED }))),
  'a JSON list of grids': JSON.stringify([A, B, C].map((line) => cellsOf(line, 0))),
  'a JSON list of flat lists': JSON.stringify([A, B, C].map((line) => [...zeros(line)].map(Number))),
  'lines parted by spaces': `${A} ${B} ${C}`,
  'lines with a count above': `3\n${A}\n${B}\n${C}`,
  'lines with an end mark': `${A}\n${B}\n${C}\nend\n\x1a`,
  'files joined with their byte-order marks': `\ufeff${A}\n\ufeff${B}\n\ufeff${C}`,
  'coloured lines': [A, B, C].map((line) => line.replace(/\d/g, '\x1b[1;32m$&\x1b[0m')).join('\n'),
};

describe('several puzzles', () => {
  test.each(Object.entries(SEVERAL))('%s', (_, text) => {
    expect(outcomes(text)).toEqual([A, B, C]);
    expect(parseAll(text).map(lineOf)).toEqual([A, B, C]);
  });
});

const DAMAGED = {
  'a line one cell short': [B.slice(1), /80 cells/],
  'a line one cell over': [`${B}.`, /82 cells/],
  'half a line': [B.slice(0, 40), /40 cells/],
  'the start of a line': [B.slice(0, 20), /20 cells/],
  'a line with no zeros in front': [zeros(B).replace(/^0+/, ''), /76 cells/],
  'a line that a spreadsheet took for a number': ['6.00059E+75', /scientific notation: a spreadsheet/],
  'two lines run together': [B + B, /162 cells/],
  'a line with a letter': [B.replace('9', 'g'), /"g" in r2c3/],
  'a line with a space in it': [B.replace('9', ' '), /cells/],
  'a line with a comma in it': [B.replace('3', ','), /cells/],
  'a line with a word in it': [B.replace('59...', 'Hello'), /"H" in r2c2/],
  'a short line beside its solution': [`${B.slice(1)},${SOLVED}`, /80 cells/],
  'half a line beside its solution': [`${B.slice(0, 40)},${SOLVED}`, /40 cells/],
  'a short line in XML': ['<game data="0012"/>', /4 cells/],
  'a short row': [changed(gridOf(B), 3, (row) => row.slice(1)), /row 3 has 8 cells/],
  'a short first row': [changed(gridOf(B, '', '0'), 1, (row) => row.slice(4)), /row 1 has 5 cells/],
  'a very short last row': [
    changed(gridOf(B, '', '0'), 9, (row) => row.slice(6)),
    /row 9 has 3 cells|8 rows/,
  ],
  'a long row': [changed(forum(B), 5, (row) => `${row} 1`), /row 4 has 10 cells/],
  'a missing row': [changed(gridOf(B), 3, () => []), /8 rows/],
  'a row twice': [changed(gridOf(B), 3, (row) => [row, row]), /10 rows/],
  'three rows': [rowsOf(B).slice(0, 3).join('\n'), /3 rows/],
  'a row with letters': [changed(gridOf(B), 2, () => '.S9...l.8'), /"S" in r2c2/],
  'two digits in a cell': [gridOf(B, ' ').replace('5', '55'), /"55" in r2c2/],
  'a sheet with a short row': [changed(gridOf(B, ',', ''), 2, (row) => row.slice(1)), /row 2 has 8 cells/],
  'a sheet with a word': [gridOf(B, ',', '').replace('9', 'nine'), /"nine" in r2c3/],
  'a sheet with an error': [gridOf(B, ',', '').replace('5', '#REF!'), /"#REF!" in r2c2/],
  'a drawn grid with a letter': [drawn(B).replace('9', 'g'), /"g" in r2c3/],
  'a list with a short row': [JSON.stringify(cellsOf(B, 0)).replace('0,', ''), /row 1 has 8 cells/],
  'a list with a 10': [JSON.stringify(cellsOf(B, 0)).replace('"9"', '10'), /"10" in r2c3/],
  'a list cut short': [`[${lists(B, '[', ']').slice(0, 130)}`, /row/],
  'a drawn row out of line': [changed(drawn(B), 2, (row) => row.slice(3)), /line up|row 2/],
  'two grids side by side': [each(B, (row) => `${row.join('')}   ${row.join('')}`), /9 rows of 18/],
};

describe.each([
  ['lines', (text) => `${A}\n${text}\n${C}`],
  ['grids', (text) => `${gridOf(A)}\n\n${text}\n\n${gridOf(C)}`],
  ['titled grids', (text) => `Grid 01\n${gridOf(A)}\nGrid 02\n${text}\nGrid 03\n${gridOf(C)}`],
])('a damaged puzzle keeps its place among %s', (_, among) => {
  test.each(Object.entries(DAMAGED))('%s', (_, [text, message]) => {
    expect(outcomes(among(text))).toEqual([A, expect.stringMatching(message), C]);
    expect(() => parseAll(among(text))).toThrow(/^Line \d/);
  });
});
