import { expect, test } from 'vitest';
import { format, parse, solve } from '../../src/entries/variants.js';
import { cli, folderWith } from '../support/cli.js';
import { INKALA } from '../support/puzzles.js';
import { randomVariant } from '../support/random-variants.js';
import { bruteForceSolutions } from '../support/variant-checker.js';

const THERMO = {
  givens: '...........3...1',
  rules: [
    { kind: 'thermo', cells: [0, 1, 2, 3] },
    { kind: 'cage', cells: [4, 8], sum: 5 },
  ],
};
const SOLUTION = '1234341221434321';
const puzzles = Array.from({ length: 30 }, (_, seed) => randomVariant(seed, 4));
const input = puzzles.map((puzzle) => JSON.stringify(puzzle)).join('\n');

test('count answers each of a file of JSON lines, on any number of threads', () => {
  const counts = puzzles.map((puzzle) => String(bruteForceSolutions(puzzle).length));
  for (const threads of ['1', '2'])
    expect(cli(['count', '--threads', threads], { input }).lines).toEqual(counts);
});

test.each([[[]], [['--format', 'grid']], [['--format', 'json']], [['--json']], [['--format', 'csv']]])(
  'convert %j drops no rule',
  (flags) => {
    const converted = cli(['convert', ...flags], { input }).stdout;
    const again = cli(['convert', '--format', 'json'], { input: converted });
    expect(again.objects.map((json) => parse(json))).toEqual(puzzles.map((puzzle) => parse(puzzle)));
  },
);

test('solve takes a link as an argument, and passes its warnings on', () => {
  const link = format(parse({ ...THERMO, ruleset: 'Also, the corners are odd.' }), 'fpuzzles-link');
  const { status, lines, stderr } = cli(['solve', link]);
  expect([status, lines]).toEqual([0, [SOLUTION]]);
  expect(stderr).toContain('prose');
  expect(cli(['solve', '--json', link]).objects).toMatchObject([
    { puzzle: THERMO, warnings: [expect.stringContaining('prose')] },
  ]);
});

test('a damaged rule, or one that a format cannot express, fails only its own puzzle', () => {
  const own = { size: 4, rules: [{ kind: 'pair-table', cells: [0, 1], allowed: [] }] };
  const lines = [{ rules: [{ kind: 'killer' }] }, own, THERMO].map((puzzle) => JSON.stringify(puzzle));
  const result = cli(['convert', '--format', 'fpuzzles-link'], { input: lines.join('\n') });
  expect([result.status, result.lines]).toEqual([
    2,
    ['invalid', 'invalid', expect.stringContaining('?load=')],
  ]);
  expect(result.stderr).toMatch(/line 1.*unknown kind "killer".*line 2.*cannot express rule 0/s);
});

test('solve names a broken rule, and draws a variant', () => {
  const broken = JSON.stringify({ ...THERMO, givens: '2'.padEnd(16, '.') });
  expect(cli(['solve'], { input: broken }).stdout).toContain('The givens break the thermometer at r1c1');
  expect(cli(['solve', '--format', 'svg'], { input: JSON.stringify(THERMO) }).stdout).toContain(
    '5 cage: r2c1, r3c1',
  );
});

test('a grid of marks is a puzzle with --marks givens, and without it the advice names that flag', () => {
  const { cells } = solve(INKALA).solution;
  const marks = cells.map((value, cell) =>
    cell < 2 ? `${value}` : [value, value === cells[0] ? cells[1] : cells[0]].sort().join(''),
  );
  const grid = marks.map((text, cell) => text + (cell % 9 === 8 ? '\n' : ' ')).join('');
  expect(cli(['solve'], { input: grid }).stderr).toContain('--marks givens');
  expect(cli(['solve', '--marks', 'givens'], { input: grid }).lines).toEqual([cells.join('')]);
});

test('sweep shows the regions of a jigsaw of prime size, with entries', () => {
  const regions = [...'0001100111222232333344444'].map(Number);
  const cwd = folderWith({
    'puzzle.json': JSON.stringify({ size: 5, regions }),
    'mine.txt': '12'.padEnd(25, '.'),
  });
  expect(cli(['sweep', 'puzzle.json', '--entries', 'mine.txt'], { cwd }).stdout).toContain(
    '| 1   2   . | .   . |',
  );
});
