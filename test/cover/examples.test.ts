import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';

function run(name, ...args) {
  const file = fileURLToPath(new URL(`../../examples/${name}.js`, import.meta.url));
  return execFileSync(process.execPath, [file, ...args], { encoding: 'utf8' }).trimEnd();
}

it('places eight queens', () => {
  const lines = run('queens').split('\n');
  expect(lines.pop()).toBe('92 solutions');
  const columns = lines.map((line) => line.indexOf('Q') / 2);
  for (const slope of [-1, 0, 1])
    expect(new Set(columns.map((column, row) => column + slope * row)).size).toBe(8);
});

it('packs the pentominoes into 3×20', () => {
  const lines = run('pentominoes', '3').split('\n');
  expect(lines.pop()).toMatch(/^8 solutions/);
  expect(lines.join(' ').split(' ').sort().join('')).toBe('FILNPTUVWXYZ'.replace(/./g, '$&$&$&$&$&'));
});

it('makes the cheapest rota', () => {
  const lines = run('rota').split('\n');
  expect(lines.filter((line) => /^(Mon|Tue|Wed|Thu|Fri|Sat|Sun) /.test(line))).toHaveLength(7);
  expect(lines.at(-1)).toBe('Total cost: 7');
});

it('finds the word squares', () => {
  const squares = run('word-square')
    .split('\n\n')
    .map((square) => square.replaceAll('\n', ' '));
  expect(squares.sort()).toEqual(['cat ore pen', 'cop are ten', 'tea oar ore', 'too ear are']);
});
