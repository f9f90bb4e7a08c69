import { describe, expect, it } from 'vitest';
import { count, fromDlx } from '../../src/entries/exact-cover.js';
import { cli, folderWith } from '../support/cli.js';
import { isCover, queensText } from '../support/cover.js';
import { rota, SHAPES, tiling, withCosts } from '../support/cover-families.js';

const cover = (args, input) => cli(['cover', ...args], { input });
const SMALL = 'A B | x\r\nA x:red\r\nx\r\nB x:red\r\nB x:blue\r\n';

describe('cover', () => {
  it('lists the options of each solution, and warns of one that can never be chosen', () => {
    expect(cli(['cover', 'small.dlx'], { cwd: folderWith({ 'small.dlx': SMALL }) })).toMatchObject({
      status: 0,
      stdout: '1:\n A x:red\n B x:red\n',
      stderr: 'Option ignored (no primary items): x\n',
    });
    expect(cover(['--json'], SMALL).objects).toEqual([{ options: [0, 2] }]);
  });

  it('counts, up to a limit if given one', () => {
    expect(cover(['--count'], queensText(8))).toMatchObject({ status: 0, stdout: '92\n' });
    const limited = cover(['--count', '--json', '--limit', '5'], queensText(8));
    expect(limited).toMatchObject({ status: 0, objects: [{ count: 5, complete: false }] });
    expect(cover(['--json', '--limit', '5'], queensText(30)).lines).toHaveLength(5);
  });

  it('fails when there is nothing to list, but not on a count of zero or an empty part', () => {
    expect(cover([], queensText(3))).toMatchObject({ status: 1, stdout: '' });
    expect(cover(['--count'], queensText(3))).toMatchObject({ status: 0, stdout: '0\n' });
    expect(cover(['--part', '2/2'], queensText(3))).toMatchObject({ status: 0, stdout: '' });
  });

  it.each(['1', '2'])('says that time ran out, on %s threads', (threads) => {
    const run = cover(['--count', '--timeout', '0.3', '--threads', threads], queensText(30));
    expect(run.status).toBe(1);
    expect(run.stdout).toMatch(/^\d+\n$/);
    expect(run.stderr).toContain('The time ran out');
  });

  it('finds the same solutions on several threads, in a part too', () => {
    const text = queensText(13);
    const whole = cover(['--json', '--threads', '3'], text);
    expect(new Set(whole.lines).size).toBe(73_712);
    expect(whole.lines).toHaveLength(73_712);
    const problem = fromDlx(text);
    expect(whole.objects.slice(-500).every(({ options }) => isCover(problem, options))).toBe(true);
    const [one, two] = ['1', '2'].map((threads) =>
      cover(['--json', '--part', '2/3', '--threads', threads], text),
    );
    expect(two.lines.sort().join()).toBe(one.lines.sort().join());
  });

  it.each(['1', '2'])('counts past 2^53, and says why there is no solution, on %s threads', (threads) => {
    const dominoes = tiling(12, 14, SHAPES.domino, [0, 1]);
    const { exact } = count(fromDlx(dominoes), { limit: Infinity });
    expect(BigInt(exact)).toBeGreaterThan(2n ** 53n);
    expect(cover(['--count', '--threads', threads], dominoes).stdout).toBe(`${exact}\n`);
    const shortStaffed = rota({ days: 7, shifts: 6, people: 8, min: 4, max: 5 });
    const reason = expect.stringMatching(/42 times .* only 40 times/);
    expect(cover(['--threads', threads], shortStaffed)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: reason,
    });
    expect(cover(['--count', '--json', '--threads', threads], shortStaffed)).toMatchObject({
      status: 0,
      objects: [{ count: 0, exact: '0', complete: true, reason }],
    });
  });

  it('finds the same first rota on any number of threads', () => {
    const text = rota({ days: 7, shifts: 6, people: 10, min: 4, max: 6 });
    const [one, two] = ['1', '2'].map((threads) =>
      cover(['--limit', '1', '--json', '--threads', threads], text),
    );
    expect(isCover(fromDlx(text), one.objects[0].options)).toBe(true);
    expect(two.stdout).toBe(one.stdout);
  });

  it('prints the cheapest solution, or the best so far with a bound', () => {
    const text = 'A B\nA B |9\nA |3\nB |4\n';
    expect(cover(['--cheapest'], text)).toMatchObject({ status: 0, stdout: 'cost 7:\n A |3\n B |4\n' });
    expect(cover(['--cheapest', '--json'], text).objects).toMatchObject([
      { status: 'solved', solution: { options: [1, 2] }, cost: 7, complete: true },
    ]);
    expect(cover(['--cheapest'], 'A B\nA |3\n')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('"B"'),
    });
    const late = cover(['--cheapest', '--timeout', '0.3'], withCosts(queensText(60), 1000));
    expect(late).toMatchObject({ status: 1, stderr: expect.stringContaining('The time ran out') });
  });

  it('estimates', () => {
    const text = 'A B\nA\nA\nB\nB\nB\n';
    expect(cover(['--estimate'], text).lines[0]).toBe('solutions: about 6 (standard error 0)');
    expect(cover(['--probes', '3', '--json'], text).objects).toMatchObject([
      { solutions: 6, nodes: 9, probes: 3 },
    ]);
  });

  it.each([
    [['--threads', '2'], 'A\nB\n', 'Line 2: item "B"'],
    [['--part', '0/2'], '', 'I from 1 to N'],
    [['--estimate', '--count'], '', 'cannot be used with'],
    [['--cheapest', '--count'], '', 'cannot be used with'],
    [['--cheapest'], 'A\nA |1.5\n', 'Line 2: "|1.5" is not a cost'],
    [['missing.dlx'], '', 'Cannot read missing.dlx'],
  ])('refuses %j', (args, input, message) => {
    const run = cover(args, input);
    expect(run).toMatchObject({ status: 2, stdout: '' });
    expect(run.stderr).toContain(message);
  });
});
