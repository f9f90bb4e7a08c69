import { describe, expect, it } from 'vitest';
import { cli, folderWith } from '../support/cli.js';
import { INKALA, INKALA_SOLUTION } from '../support/puzzles.js';

const TWO_SOLUTIONS = '.....1..1.43.31.';
const CLASH = `11${'.'.repeat(79)}`;
const SIX = '12345.456123231564564231312645645312';

describe('solve', () => {
  it('takes files, puzzles and standard input, in order', () => {
    const cwd = folderWith({ 'a.txt': `${INKALA}\n` });
    const run = cli(['solve', 'a.txt', SIX, '-', INKALA.replaceAll('.', '0')], {
      cwd,
      input: '.234341221434321',
    });
    expect(run.lines).toEqual([INKALA_SOLUTION, SIX.replace('.', '6'), '1234341221434321', INKALA_SOLUTION]);
    expect(run).toMatchObject({ status: 0, stderr: '' });
  });

  it('does not take a puzzle that starts with a dash for a flag', () => {
    expect(cli(['solve', '--34341221434321']).lines).toEqual(['1234341221434321']);
  });

  it('starts the line of an unsolved puzzle with its status, and points to check once', () => {
    const run = cli(['solve', '--format', 'line', TWO_SOLUTIONS, CLASH, INKALA]);
    expect(run.lines).toEqual([
      expect.stringMatching(/^multiple [1-4]{16}$/),
      expect.stringMatching(/^none: .*r1c1 and r1c2/),
      INKALA_SOLUTION,
    ]);
    expect(run.stderr.match(/dancing-grid check/g)).toHaveLength(1);
    expect(run.status).toBe(1);
  });

  it('accepts several solutions under --first', () => {
    const run = cli(['solve', '--first', TWO_SOLUTIONS]);
    expect(run).toMatchObject({ status: 0, stdout: expect.stringMatching(/^[1-4]{16}\n$/) });
  });

  it('gives up when time runs out', () => {
    const run = cli(['solve', '--engine', 'backtrack', '--timeout', '0', INKALA]);
    expect(run).toMatchObject({ status: 1, stdout: expect.stringMatching(/^gave-up/), stderr: '' });
  });

  it('prints JSON, with the box where the size leaves it open', () => {
    expect(cli(['solve', '--json', INKALA, SIX, CLASH]).objects).toEqual([
      { puzzle: INKALA, status: 'unique', solution: INKALA_SOLUTION, line: 1 },
      {
        puzzle: SIX,
        box: { rows: 2, columns: 3 },
        status: 'unique',
        solution: SIX.replace('.', '6'),
        line: 1,
      },
      {
        puzzle: CLASH,
        status: 'none',
        clashes: [expect.objectContaining({ value: 1, cells: [0, 1] })],
        line: 1,
      },
    ]);
  });

  it('puts a blank line between grids, and shows two solutions where there are several', () => {
    const { stdout } = cli(['solve', '--format', 'rows', '.234341221434321', TWO_SOLUTIONS]);
    const [solved, verdict, one, another, ...rest] = stdout.trim().split('\n\n');
    expect([solved, verdict, rest]).toEqual([
      '1234\n3412\n2143\n4321',
      expect.stringMatching(/^multiple/),
      [],
    ]);
    expect([one, another].sort()).toEqual(['2431\n3124\n1243\n4312', '3421\n2134\n1243\n4312']);
  });

  it("answers in the puzzle's symbols unless told otherwise", () => {
    const args = ['solve', '--symbols', 'A-P', '.BCDCDABBADCDCBA'];
    expect(cli(args).lines).toEqual(['ABCDCDABBADCDCBA']);
    expect(cli([...args, '--output-symbols', '0-F']).lines).toEqual(['0123230110323210']);
  });

  it('draws SVG', () => {
    const { stdout } = cli(['solve', '--format', 'svg', INKALA]);
    expect(stdout).toMatch(/^<svg.*<\/svg>\n$/s);
    expect(stdout.match(/>[1-9]</g)).toHaveLength(81);
  });

  it('prints the same effort in every layout', () => {
    const [{ effort }] = cli(['solve', '--stats', '--json', INKALA]).objects;
    expect(effort).toMatchObject({ solutions: 1, complete: true });
    const { lines } = cli(['solve', '--stats', INKALA]);
    expect(lines.at(-1)).toBe(`${effort.updates} updates, ${effort.nodes} nodes`);
    expect(lines.slice(-1 - effort.profile.length, -1).map((row) => row.match(/\d+/g).map(Number))).toEqual(
      effort.profile.map(({ nodes, updates, lengths }, at) => [at + 1, nodes, updates, ...lengths]),
    );
    expect(cli(['solve', '--stats', '--format', 'line', INKALA]).lines).toEqual([
      `${INKALA_SOLUTION} # ${effort.updates} updates, ${effort.nodes} nodes`,
    ]);
    expect(cli(['solve', '--stats', '--seed', '1', '--json', INKALA]).objects[0].effort).not.toEqual(effort);
  });
});

describe('count', () => {
  it('succeeds for any finished count, and at the limit', () => {
    const run = cli(['count', '--limit', '100', TWO_SOLUTIONS, CLASH, '.'.repeat(16)]);
    expect(run).toMatchObject({ status: 0, lines: ['2', '0', 'at least 100'] });
  });

  it('fails when time runs out', () => {
    const run = cli(['count', '--json', '--limit', '1e12', '--timeout', '0.01', '.'.repeat(81)]);
    expect(run).toMatchObject({ status: 1, objects: [{ puzzle: '.'.repeat(81), complete: false }] });
  });
});

describe('convert', () => {
  it("says what becomes of a player's entries and pencil marks", () => {
    const input = '1 2 34 34\n34 34 1 2\n2 1 34 34\nu3 4 2 1\n';
    expect(cli(['convert'], { input })).toMatchObject({
      lines: ['12....1221..3421'],
      stderr: expect.stringMatching(
        /line 1: .*entries in 1 cell are written as givens.* marks of 6 cells are left out/,
      ),
    });
    expect(cli(['convert', '--marks', 'givens'], { input }).stderr).not.toMatch(/marks/);
    expect(cli(['convert', INKALA]).stderr).toBe('');
  });

  it('says so for a variant too', () => {
    const grid = Array.from({ length: 4 }, () => [{}, {}, {}, {}]);
    grid[0][0] = { centerPencilMarks: [1, 2] };
    const input = JSON.stringify({ size: 4, grid, antiknight: true });
    expect(cli(['convert'], { input }).stderr).toMatch(/marks of 1 cell are left out/);
  });

  it('writes what reads back the same', () => {
    const input = cli(['convert', '--format', 'grid', INKALA, SIX]).stdout;
    expect(input).toContain('|');
    expect(cli(['convert'], { input }).lines).toEqual([INKALA, SIX]);
  });
});
