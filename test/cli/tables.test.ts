import { csvParseRows } from 'd3-dsv';
import { describe, expect, it } from 'vitest';
import { cli, folderWith } from '../support/cli.js';
import { INKALA, INKALA_SOLUTION } from '../support/puzzles.js';

const CLASH = `11${'.'.repeat(79)}`;
const EASY = INKALA_SOLUTION.replace('8', '.');
const csv = (command, input, ...flags) => {
  const run = cli([command, '--format', 'csv', ...flags], { input });
  return { status: run.status, stderr: run.stderr, rows: csvParseRows(run.stdout) };
};

describe('--format csv', () => {
  it("keeps a table's header and columns, with a row for each row read", () => {
    const input = [
      'id;note;puzzle;solution',
      `1;"two\nlines, ""quoted""";${INKALA};${INKALA_SOLUTION}`,
      `2;=1+1;;${INKALA_SOLUTION}`,
      ';;;',
      `3;-1.5;${CLASH};`,
      `4;#2;4,30E+78`,
      `5;a;${EASY};b;extra`,
    ].join('\r\n');
    const { rows, status, stderr } = csv('solve', input);
    expect(rows).toEqual([
      ['id', 'note', 'puzzle', 'solution', 'solution_2', 'status'],
      ['1', 'two\nlines, "quoted"', INKALA, INKALA_SOLUTION, INKALA_SOLUTION, 'unique'],
      ['2', "'=1+1", '', INKALA_SOLUTION, '', 'invalid'],
      ['3', '-1.5', CLASH, '', '', 'none'],
      ['4', '#2', '4,30E+78', '', '', 'invalid'],
      ['5', 'a', EASY, 'b', INKALA_SOLUTION, 'unique', 'extra'],
    ]);
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(/line 4: found nothing.*\n.*line 7: .*a spreadsheet/),
    ]);
  });

  it('adds the results of each command', () => {
    const input = `id,grid\n7,${EASY}\n`;
    const added = (...args) => csv(args[0], input, ...args.slice(1)).rows.map((row) => row.slice(2).join());
    expect(added('count')).toEqual(['count,status', '1,complete']);
    expect(added('convert')).toEqual(['puzzle,status', `${EASY},read`]);
    const [, rating] = added('rate');
    expect(rating).toMatch(/^1\.0,easy,[a-z-]+,unique$/);
    expect(added('solve', '--rate')).toEqual([
      'solution,rating,level,technique,status',
      `${INKALA_SOLUTION},${rating}`,
    ]);
  });

  it('gives a list a column of puzzles', () => {
    expect(csv('solve', `${INKALA}\n${INKALA.slice(1)}\n${CLASH}\n`).rows).toEqual([
      ['puzzle', 'solution', 'status'],
      [INKALA, INKALA_SOLUTION, 'unique'],
      [INKALA.slice(1), '', 'invalid'],
      [CLASH, '', 'none'],
    ]);
  });

  it.each(['solve', 'count'])('%s keeps every row of a long file with its own answer', (command) => {
    const odd = { 3000: ['@x', CLASH], 9000: ['é', EASY.slice(1)], 15000: ['a', '.'.repeat(81)] };
    const rows = Array.from({ length: 20_000 }, (_, at) => [
      `${at}`,
      ...(odd[at] ?? ['a', at % 7 ? EASY : CLASH]),
    ]);
    const cwd = folderWith({ 'a.csv': ['id,tag,puzzle', ...rows].join('\r\n') });
    const { stdout } = cli(
      [
        command,
        '--format',
        'csv',
        '--threads',
        '2',
        'a.csv',
        ...(command === 'count' ? ['--limit', '2'] : []),
      ],
      { cwd },
    );
    const results = {
      solve: { [EASY]: `${INKALA_SOLUTION},unique`, [CLASH]: ',none' },
      count: { [EASY]: '1,complete', [CLASH]: '0,complete' },
    }[command];
    const lines = stdout.split('\n').slice(1, -1);
    const expected = rows.map((row) => `${row},${results[row[2]] ?? ',invalid'}`.replace('@', "'@"));
    expect(lines.splice(15000, 1)[0]).toMatch(/^15000,a,\.{81},(?:\d{81},multiple|2,at-least)$/);
    expected.splice(15000, 1);
    expect([lines.length, lines.find((line, at) => line !== expected[at])]).toEqual([
      expected.length,
      undefined,
    ]);
  });
});

describe('flags for input', () => {
  const input = `easy,hard\n${EASY},${INKALA}\n`;

  it('--column picks a column by its name or number, and lists them if there is no such column', () => {
    for (const column of ['hard', '2'])
      expect(cli(['convert', '--column', column], { input }).lines).toEqual([INKALA]);
    expect(cli(['convert', '--column', 'x'], { input })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('"easy", "hard"'),
    });
  });

  it('--input-format refuses other formats', () => {
    const run = cli(['convert', '--input-format', 'json'], { input: `["${EASY}"]\n${INKALA}\n` });
    expect(run).toMatchObject({
      status: 2,
      lines: [EASY, 'invalid'],
      stderr: expect.stringContaining('not in the format json'),
    });
  });

  it('skipped lines are reported, and fail under --strict', () => {
    const mail = `Hi\n# a comment\n${INKALA}\n`;
    const stderr = 'standard input, line 1: skipped "Hi"\n';
    expect(cli(['solve'], { input: mail })).toMatchObject({ status: 0, lines: [INKALA_SOLUTION], stderr });
    expect(cli(['solve', '--strict'], { input: mail })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(stderr),
    });
    expect(cli(['solve', '--strict', '--column', 'easy'], { input })).toMatchObject({
      status: 0,
      stderr: '',
    });
  });
});

it('reads a link, a game ID and a sentence as arguments', () => {
  const args = [
    `https://www.sudokuwiki.org/sudoku.htm?bd=${INKALA}`,
    '2x2:1a3b2d4a2c',
    `Here is mine: ${INKALA}. Can anyone help?`,
  ];
  const { status, lines } = cli(['convert', ...args]);
  expect({ status, lines }).toEqual({ status: 0, lines: [INKALA, '1.3..2....4.2...', INKALA] });
});

it('names --marks givens when it has dropped marks that might have made the solution unique', () => {
  const input = '1 2 34 34\n34 34 12 12\n12 12 34 34\n34 34 12 12\n';
  expect(cli(['solve'], { input }).stderr).toContain('--marks givens');
});

it('lets no control character of a name or of the input through', () => {
  const evil = '\x1b]0;x\x07\x9b2J';
  const runs = [
    cli(['solve', `no${evil}.txt`]),
    cli(['solve', `--${evil}`]),
    cli(['solve', '--format', 'csv'], { input: `Title ${evil}\nname,puzzle\n${evil},${EASY}\n` }),
    cli(['cover'], { input: `a${evil}\na${evil}\n` }),
  ];
  for (const { stdout, stderr } of runs) {
    expect(stdout + stderr).toContain('\\u001b');
    expect(stdout + stderr).not.toMatch(/[^\n\P{Cc}]/u);
  }
});
