import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { replayProof } from '../../bench/proof-checker.js';
import { DROPPED, IMPOSSIBLE } from '../support/assist.js';
import { cli, folderWith } from '../support/cli.js';
import { INKALA, INKALA_SOLUTION } from '../support/puzzles.js';

const STUCK = '1..4..1..1.2....';
const EASY = '1..4..1.31.2.2..';
const CLASHING = '1..1............';

test('sweep prints each sweep, and being stuck is no failure', () => {
  const { lines, status } = cli(['sweep', STUCK]);
  expect(status).toBe(0);
  expect(lines.slice(0, 2)).toEqual(['Sweep 1', ' 1 3 | 2 4 ']);
  expect(lines).toContain('Naked single: r2c4=3 r4c4=1');
  expect(lines.at(-1)).toMatch(/^Stuck after 1 sweep, with 7 blanks left/);
});

test('sweep --json --svg gives an object for each puzzle and a picture for each sweep', () => {
  const folder = join(folderWith(), 'new');
  const { objects, status } = cli(['sweep', '--json', '--svg', folder, EASY, CLASHING]);
  expect(status).toBe(1);
  expect(objects[0]).toMatchObject({ status: 'solved', board: '1324241331424231' });
  expect(objects[0].sweeps[0].placements[0]).toEqual({ cell: 1, value: 3, method: 'naked-single' });
  expect(objects[1]).toMatchObject({ status: 'contradiction', sweeps: [], contradiction: { kind: 'clash' } });
  const names = objects[0].sweeps.map((_, index) => `sweep-0${index + 1}.svg`);
  expect(readdirSync(folder)).toEqual(['puzzle-2-sweep-00.svg', ...names]);
  expect(readFileSync(join(folder, names[0]), 'utf8')).toMatch(/^<svg .*<title>Sweep 1<\/title>.*<\/svg>\n$/);
});

test('sweep says why it cannot write pictures', () => {
  const { status, stderr } = cli(['sweep', '--svg', join(folderWith({ taken: '' }), 'taken'), STUCK]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('Cannot write the pictures')]);
});

test('check lists suspects, or else evidence', () => {
  const { stdout, status } = cli(['check', DROPPED, IMPOSSIBLE, '.'.repeat(16)]);
  expect(status).toBe(1);
  expect(stdout).toContain('  r1c1: add 6\n');
  expect(stdout).toContain('These givens contradict each other: r1c6=5');
  expect(stdout).toContain('The solutions differ in every blank cell.');
  expect(cli(['check', '--json', DROPPED]).objects).toMatchObject([
    { status: 'multiple', clashes: [], repairs: { length: 5, 0: { cell: 0, from: 0, to: 6 } } },
  ]);
});

test('check names a wrong entry, and says when time cut it short', () => {
  expect(cli(['check', INKALA, '--entries', '82'.padEnd(81, '.')]).lines).toEqual([
    'The puzzle has exactly one solution.',
    'Wrong entries: r1c2=2',
  ]);
  expect(cli(['check', DROPPED, '--timeout', '0']).stdout).toContain('Time ran out');
});

test('prove --json gives a tree that replays', () => {
  const { objects, status } = cli(['prove', '--json', INKALA]);
  expect([status, objects[0].status, objects[0].solution]).toEqual([0, 'unique', INKALA_SOLUTION]);
  expect(replayProof(JSON.stringify(objects[0].tree)).exhaustive).toBe(true);
});

test('prove ends with its conclusion, and fails unless the puzzle is unique', () => {
  const { stdout, status } = cli(['prove', EASY, IMPOSSIBLE, DROPPED]);
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /proved by singles alone.*✗ Assume r8c5=1.*There is no solution.*more than one solution/s,
  );
});
