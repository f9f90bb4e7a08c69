import { describe, expect, it } from 'vitest';
import { fromDlx } from '../../src/entries/exact-cover.js';
import { cli, folderWith } from '../support/cli.js';
import { isCover, queensText } from '../support/cover.js';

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
    [['missing.dlx'], '', 'Cannot read missing.dlx'],
  ])('refuses %j', (args, input, message) => {
    const run = cover(args, input);
    expect(run).toMatchObject({ status: 2, stdout: '' });
    expect(run.stderr).toContain(message);
  });
});
