// The ways in which people and programs write a grid, made without the package's own writers.
import { Random } from '../../src/core/random.js';
import { fullGrid } from '../support/puzzles.js';

const ALPHABETS = {
  '1-G': '123456789ABCDEFGHIJKLMNOP',
  '0-F': '0123456789ABCDEFGHIJKLMNO',
  'A-P': 'ABCDEFGHIJKLMNOPQRSTUVWXY',
};

export const groups = (items, length) =>
  Array.from({ length: Math.ceil(items.length / length) }, (_, at) =>
    items.slice(at * length, (at + 1) * length),
  );

/** About half of a full grid, with every symbol present and something in every row and column. */
export function samplePuzzle(box, seed) {
  const random = new Random(seed);
  const grid = fullGrid(box, random);
  const isKept = (cell) =>
    cell < grid.size
      ? cell !== 1
      : cell % grid.size === Math.floor(cell / grid.size) % grid.size || grid.cells[cell] === grid.cells[1];
  const cells = grid.cells.map((value, cell) =>
    isKept(cell) || (cell > grid.size && random.below(100) < 35) ? value : 0,
  );
  const rows = groups(cells, grid.size);
  const top = random.below(box.rows);
  [rows[0], rows[top]] = [rows[top], rows[0]];
  return { ...grid, cells: rows.flat() };
}

/** Rows of written cells. */
export function written(board, symbols, blank) {
  const symbol = (value) => (symbols === 'decimal' ? String(value) : ALPHABETS[symbols][value - 1]);
  return groups(
    board.cells.map((value) => (value ? symbol(value) : blank)),
    board.size,
  );
}

const padded = (rows) => {
  const width = Math.max(1, ...rows.flat().map((cell) => cell.length));
  return rows.map((row) => row.map((cell) => cell.padStart(width)));
};
const boxed = (row, box, within, between) =>
  groups(row, box.columns)
    .map((part) => part.join(within))
    .join(between);
const banded = (lines, box, rule) =>
  groups(lines, box.rows).flatMap((band, at) => (at ? [rule, ...band] : band));
const ruleUnder = (line, dash = '-', cross = '+') => line.replace(/[^|│║]/g, dash).replace(/[|│║]/g, cross);
const framed = (lines, box, rule, top = rule, bottom = top) => [top, ...banded(lines, box, rule), bottom];
const fenced = (rows, box, within) => padded(rows).map((row) => `| ${boxed(row, box, within, ' | ')} |`);
const table = (rows) => rows.map((row) => `| ${row.join(' | ')} |`);
const divider = (row) => `|${row.map(() => '---').join('|')}|`;
const counting = (row) => row.map((_, at) => String(at + 1));
const quoted = (cell) => `"${cell}"`;

/** Each needs symbols of one character. */
export const COMPACT = {
  line: (rows) => [rows.flat().join('')],
  'line with a note': (rows) => [`${rows.flat().join('')} ED=9.6/9.4/2.6 # 12 hard`],
  'line among fields': (rows) => [`17,"${rows.flat().join('')}",Easy,1.2`],
  'line in a link': (rows) => [`https://example.org/play?id=7&bd=${rows.flat().join('')}`],
  'line in JSON': (rows) => JSON.stringify({ id: 7, puzzle: rows.flat().join('') }, null, 2).split('\n'),
  'line in XML': (rows) => [
    '<opensudoku>',
    '<created>2009-09-16</created>',
    `<game data="${rows.flat().join('')}"/>`,
    '</opensudoku>',
  ],
  'line of rows': (rows) => [rows.map((row) => row.join('')).join(' ')],
  rows: (rows) => rows.map((row) => row.join('')),
  'rows in quotes': (rows) => rows.map((row) => `"${row.join('')}",`),
  'rows in a list': (rows) => ['const puzzle = [', ...rows.map((row) => `  '${row.join('')}',`), '];'],
  'rows in groups': (rows, box) =>
    banded(
      rows.map((row) => boxed(row, box, '', ' ')),
      box,
      '',
    ),
  'Simple Sudoku': (rows, box) => {
    const lines = rows.map((row) => boxed(row, box, '', '|'));
    return banded(lines, box, '-'.repeat(lines[0].length));
  },
  'framed Simple Sudoku': (rows, box) => {
    const lines = rows.map((row) => ` |${boxed(row, box, '', '|')}|`);
    const inner = ruleUnder(lines[0]).slice(2, -1);
    return framed(lines, box, ` |${inner}|`, ` *${'-'.repeat(inner.length)}*`);
  },
};

/** Each needs a symbol for a blank. */
const SPACED = {
  spaced: (rows) => rows.map((row) => row.join(' ')),
  'spaced line': (rows) => [rows.flat().join(' ')],
  aligned: (rows) => padded(rows).map((row) => `  ${row.join('  ')}`),
  'spaced in boxes': (rows, box) =>
    banded(
      rows.map((row) => boxed(row, box, ' ', '   ')),
      box,
      '',
    ),
  'labelled rows': (rows) => rows.map((row, at) => `r${at + 1}: ${row.join(' ')}`),
  'trailing commas': (rows) => rows.map((row) => `${row.join(', ')},`),
};

/** Each also works with a space for a blank. */
export const DRAWN = {
  qqwing: (rows, box) => {
    const lines = padded(rows).map((row) => ` ${boxed(row, box, ' ', ' | ')} `);
    return banded(lines, box, ruleUnder(lines[0], '-', '|'));
  },
  'no margin': (rows, box) => {
    const lines = padded(rows).map((row) => boxed(row, box, ' ', ' | '));
    return banded(lines, box, ruleUnder(lines[0]));
  },
  framed: (rows, box) => {
    const lines = fenced(rows, box, ' ');
    return framed(lines, box, ruleUnder(lines[0]));
  },
  HoDoKu: (rows, box) => {
    const lines = fenced(rows, box, '  ');
    return framed(
      lines,
      box,
      `:${ruleUnder(lines[0]).slice(1, -1)}:`,
      ruleUnder(lines[0], '-', '.'),
      ruleUnder(lines[0], '-', "'"),
    );
  },
  'box drawing': (rows, box) => {
    const lines = fenced(rows, box, ' ').map((line) => line.replaceAll('|', '│'));
    return framed(
      lines,
      box,
      ruleUnder(lines[0], '─', '┼'),
      ruleUnder(lines[0], '─', '┬'),
      ruleUnder(lines[0], '─', '┴'),
    );
  },
  'every cell boxed': (rows, box) => {
    const lines = padded(rows).map((row) => `║ ${boxed(row, box, ' │ ', ' ║ ')} ║`);
    const bands = groups(lines, box.rows).map((band) => band.join(`\n${ruleUnder(lines[0], '─', '┼')}\n`));
    return framed(bands, { rows: 1 }, ruleUnder(lines[0], '═', '╬'))
      .join('\n')
      .split('\n');
  },
  'framed with labels': (rows, box) => {
    const lines = fenced(rows, box, ' ');
    const heads = fenced([counting(rows[0])], box, ' ')[0].replaceAll('|', ' ');
    const labelled = lines.map((line, at) => `${ALPHABETS['A-P'][at] ?? 'Z'} ${line}`);
    return [`  ${heads}`, ...framed(labelled, box, `  ${ruleUnder(lines[0])}`)];
  },
};

/** Each also works with nothing for a blank. */
export const TABLES = {
  commas: (rows) => rows.map((row) => row.join(',')),
  semicolons: (rows) => ['sep=;', ...rows.map((row) => row.join(';'))],
  tabs: (rows) => rows.map((row) => row.join('\t')),
  'quoted fields': (rows) => rows.map((row) => row.map(quoted).join(',')),
  'one row of fields': (rows) => [rows.flat().join(',')],
  'sheet with a title': (rows) => [
    `Week 3${','.repeat(rows[0].length - 1)}`,
    ','.repeat(rows[0].length - 1),
    ...rows.map((row) => row.join(',')),
  ],
  'sheet with margins': (rows) =>
    [[], ...rows, []].map((row) => `,${(row.length ? row : rows[0].map(() => '')).join(',')},,`),
  pandas: (rows) => [`,${[...rows[0].keys()]}`, ...rows.map((row, at) => `${at},${row}`)],
  Markdown: (rows) => [table(rows)[0], divider(rows[0]), ...table(rows).slice(1)],
  'Markdown, empty head': (rows) => [...table([rows[0].map(() => ' ')]), divider(rows[0]), ...table(rows)],
  'Markdown, numbered': (rows) => [
    ...table([counting(rows[0]).map((n) => `c${n}`)]),
    divider(rows[0]),
    ...table(rows),
  ],
  'JSON strings': (rows) => [JSON.stringify(rows)],
  'Java characters': (rows) => [
    'char[][] board = {',
    ...rows.map((row) => `  {${row.map((cell) => `'${cell}'`)}},`),
    '};',
  ],
};

/** Each needs numbers. */
const LITERALS = {
  Python: (rows) => [
    'board = [',
    ...rows.map((row) => `    [${row.join(', ')}],  # row`),
    ']  # from page 12',
  ],
  JSON: (rows) => [`{"name":"No. 12","grid":[${rows.map((row) => `[${row}]`)}]}`],
  'indented JSON': (rows) => [
    '[',
    ...rows.flatMap((row) => [
      '  [',
      ...row.map((cell, at) => `    ${cell}${at < row.length - 1 ? ',' : ''}`),
      '  ],',
    ]),
    ']',
  ],
  'flat list': (rows) => [`[${rows.flat().join(', ')}]`],
  'flat C': (rows) => ['int grid[N * N] = {', ...rows.map((row) => `  ${row.join(', ')},`), '};'],
  C: (rows) =>
    [
      `int grid[${rows.length}][${rows.length}] = { ${rows.map((row) => `{ ${row.join(', ')} }`).join(',\n')} };`,
    ]
      .join('')
      .split('\n'),
  NumPy: (rows) => `[${rows.map((row) => `[${row.join(' ')}]`).join('\n ')}]`.split('\n'),
  'NumPy call': (rows) =>
    `np.array([${rows.map((row) => `[${row.join(', ')}]`).join(',\n ')}], dtype=int)`.split('\n'),
  tuples: (rows) => ['grid = (', ...rows.map((row) => `  (${row.join(', ')}),`), ')'],
  'printed lists': (rows) => rows.map((row) => `[${row.join(', ')}]`),
};

const MATLAB = (rows) => `A = [${rows.map((row) => row.join(' ')).join(';\n')}];`.split('\n');

const fullWidth = (text) => text.replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit)));

/** What happens to a text on its way, none of which changes the puzzle. */
export const JOURNEYS = {
  'no final newline': (text) => text,
  CRLF: (text) => `${text}\n`.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'byte-order mark': (text) => `\ufeff${text}`,
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'big-endian UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'empty lines around': (text) => `\n\n${text}\n\n\n`,
  'double spacing': (text) => text.replaceAll('\n', '\n\n'),
  'an empty line inside': (text) => text.replace(/^(?:.*\n){5}/, '$&\n'),
  'an empty line after three': (text) => text.replace(/^(?:.*\n){3}/, '$&\n'),
  title: (text) => `Puzzle 12 of 2024-12-25, rated 3.5\n${text}`,
  'title in capitals': (text) => `SUDOKU NO 7\n=========\n\n${text}`,
  'title in Japanese': (text) => `数独 第12問\n${text}`,
  numbered: (text) => `12\n${text}`,
  dated: (text) => `2024-12-25\n\n${text}`,
  'note below': (text) => `${text}\nstuck after r3c5 = 7, any hints?\n`,
  'code fence': (text) => `\`\`\`text\n${text}\n\`\`\`\n`,
  'forum tags': (text) => `[code]${text}[/code]`,
  'lower case': (text) => text.toLowerCase(),
  'stripped trailing spaces': (text) => text.replace(/[ \t]+$/gm, ''),
  indented: (text) => text.replace(/^/gm, '    '),
  'quoted in an email': (text) => text.replace(/^/gm, '> '),
  'no-break spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'full-width digits': (text) => fullWidth(text).replaceAll(' ', '\u3000'),
};

/** Every layout with the symbols and blanks that suit it at this size. */
export function* writings(size) {
  const alphabets = size > 9 ? ['1-G', '0-F', 'A-P'] : ['1-G'];
  const families = [
    [COMPACT, alphabets, ['.', '0', '-', '*', '_', 'X']],
    [SPACED, [...alphabets, 'decimal'], ['.', '0', '-', '_']],
    [DRAWN, [...alphabets, 'decimal'], ['.', '0', ' ', '-']],
    [TABLES, [...alphabets, 'decimal'], ['', '0', '.']],
    [{ MATLAB }, ['decimal'], ['0', '-1']],
    [LITERALS, ['decimal'], ['0', '-1', 'None', 'null', '"."']],
  ];
  for (const [layouts, symbolSets, blanks] of families) {
    for (const [name, layout] of Object.entries(layouts)) {
      for (const symbols of symbolSets) {
        for (const blank of blanks) {
          const isSymbol = ALPHABETS[symbols]?.slice(0, size).includes(blank || '.');
          // These could as well be a lone row of a 16×16, and a 9×9 with an empty row and column.
          const isUnclear = !blank && name === { 4: 'one row of fields', 8: 'sheet with margins' }[size];
          if (!isSymbol && !isUnclear) yield { name, layout, symbols, blank };
        }
      }
    }
  }
}
