import { expect, it } from 'vitest';
import { sixDigits } from '../../src/cover/knuth/dance.js';
import { cli } from '../support/cli.js';
import { INKALA, INKALA_SOLUTION } from '../support/puzzles.js';

const knuth = (args, input) => cli(['knuth', ...args], { input });

it("pipes a puzzle through Knuth's programs and back to a grid", () => {
  const report = knuth(['dance', '1'], knuth(['sudoku', INKALA]).stdout).stdout;
  expect(report).toContain('Altogether 1 solutions, after 50570 updates.\n');
  const { lines } = knuth(['display'], report);
  expect([lines[0], lines[4], lines.length]).toEqual(['1:', '---+---+---', 12]);
  const added = INKALA_SOLUTION.replace(/./g, (digit, cell) => (INKALA[cell] === '.' ? digit : '.'));
  expect(lines.slice(1).join('').replace(/[|+-]/g, '')).toBe(added);
});

it('prints every nth solution, and takes a word for 1', () => {
  const titles = (spacing) =>
    knuth(['dance', spacing], 'A\nA\nA\nA\nA\n').lines.filter((line) => line.endsWith(':'));
  expect(titles('2')).toEqual(['2:', '4:']);
  expect(titles('all')).toEqual(['1:', '2:', '3:', '4:']);
});

it('takes a bar at the start of a word as the divider, and elsewhere as part of a name', () => {
  expect(knuth(['dance', '1'], 'A|B c:d |E\nA|B c:d\nE\n').lines.slice(0, 2)).toEqual([
    '1:',
    ' A|B c:d (1 of 1)',
  ]);
});

it('gives back the bytes of names that are not UTF-8', () => {
  const run = cli(['knuth', 'dance', '1'], {
    input: Buffer.from('\xe9 \x80\n\xe9 \x80\n', 'latin1'),
    encoding: 'latin1',
  });
  expect(run.lines[1]).toBe(' \xe9 \x80 (1 of 1)');
});

it.each([
  [999_999, '999999'],
  [1_000_000, '1e+06'],
  [1_200_000, '1.2e+06'],
  [1_234_567, '1.23457e+06'],
  [1_234_565, '1.23456e+06'],
  [1_234_575, '1.23458e+06'],
  [9_999_995, '1e+07'],
  [12_345_650_000, '1.23456e+10'],
  [12_345_650_001, '1.23457e+10'],
])("writes %i in a profile as C's %%g does", (count, text) => expect(sixDigits(count)).toBe(text));

it.each([
  [['sudoku'], '.'.repeat(16), 'only a 9×9 grid'],
  [['sudoku'], '11'.padEnd(81, '.'), '1 is in r1c1 and r1c2'],
  [['dance'], '\n', 'no line that names the columns'],
  [['dance'], 'A B\nA A\n', 'Line 2: the option has item "A" twice'],
  [['dance', '0'], 'A\nA\n', 'must be 1 or more'],
  [['display'], '1:\n A B (1 of 1)\n', 'Line 2: "A B (1 of 1)" is not a Sudoku placement'],
])('refuses %j on %j', (args, input, message) => {
  const run = knuth(args, input);
  expect(run).toMatchObject({ status: 2, stdout: '' });
  expect(run.stderr).toContain(message);
});
