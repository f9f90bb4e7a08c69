import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { generate } from '../../src/entries/generate.js';
import { cli, folderWith } from '../support/cli.js';
import { lineOf } from '../support/reference.js';

const run = (flags, options = {}) => cli(['generate', ...flags.split(' ')], options);

test('prints the puzzles of the library, in order', () => {
  const wish = { seed: -7, size: 6, level: 'medium', symmetry: 'flip' };
  const expected = [2, 3].map((index) => generate({ ...wish, index }));
  const flags = '--seed -7 --size 6 --level medium --symmetry flip --index 2 --count 2';
  expect(run(flags)).toMatchObject({
    status: 0,
    stderr: '',
    lines: expected.map(({ puzzle }) => lineOf(puzzle)),
  });
  expect(run(`${flags} --json`).objects).toEqual(
    expected.map(({ puzzle, solution, ...rest }) => ({
      ...rest,
      puzzle: lineOf(puzzle),
      solution: lineOf(solution),
      box: { rows: 2, columns: 3 },
    })),
  );
});

test('threads change nothing, even of a seed drawn at random', () => {
  const flags = '--count 4000 --json';
  const { stdout, objects } = run(`${flags} --threads 3`);
  expect(new Set(objects.map(({ puzzle }) => puzzle)).size).toBe(4000);
  expect(run(`${flags} --threads 1 --seed ${objects[0].seed}`).stdout).toBe(stdout);
});

test('grids stand apart, and can be read back', () => {
  const flags = '--seed 1 --count 3';
  const grids = run(`${flags} --format grid`).stdout;
  expect(grids.split('\n\n')).toHaveLength(3);
  expect(cli(['convert'], { input: grids }).stdout).toBe(run(flags).stdout);
});

test('draws each puzzle, and its solution apart', () => {
  const cwd = folderWith();
  const { lines } = run('--size 4 --seed 1 --index 8 --count 2 --format svg --svg pages', { cwd });
  const names = readdirSync(join(cwd, 'pages'));
  expect(names).toEqual(['puzzle-09.svg', 'puzzle-10.svg', 'solution-09.svg', 'solution-10.svg']);
  const pictures = names.map((name) => readFileSync(join(cwd, 'pages', name), 'utf8').trim());
  expect(pictures.slice(0, 2)).toEqual(lines);
  const givens = generate({ size: 4, seed: 1, index: 8 }).puzzle.cells.filter(Boolean).length;
  expect([pictures[0], pictures[2]].map((svg) => svg.match(/>\d<\/text>/g).length)).toEqual([givens, 16]);
});

test('a wish that cannot be met ends the run, with one message', () => {
  const { status, stdout, stderr } = run('--size 4 --level diabolical --count 1000 --timeout 0.2');
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/^error: Found no 4×4 puzzle that is rated 5 or more in 0.2 s\.[^\n]*\n$/);
});

test.each([
  ['--seed 1.5', /--seed.*whole number/],
  ['--technique guess', /x-wing/],
  ['--level easy --min-rating 3', /from 0 to 1.4/],
  ['--index 4294967295 --count 2', /--count must be at most 1/],
  ['--svg file/pages', /Cannot write the pictures/],
])('refuses %s', (flags, message) => {
  const cwd = folderWith({ file: '' });
  expect(run(flags, { cwd })).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
