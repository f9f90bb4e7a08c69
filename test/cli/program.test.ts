import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { version } from '../../package.json';
import { createProgram } from '../../src/cli/program.js';
import { CLI, cli, folderWith } from '../support/cli.js';
import { INKALA, INKALA_SOLUTION } from '../support/puzzles.js';

describe('usage', () => {
  it('prints the version', () => {
    expect(cli(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
  });

  it('gives examples in the help of every command', async () => {
    const program = await createProgram();
    for (const command of [program, ...program.commands]) {
      let help = '';
      command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
      expect(help, command.name()).toMatch(/Examples:\n.*dancing-grid /);
    }
  });

  it.each([
    [[], 'Usage'],
    [['slove'], 'solve'],
    [['solve', '--size', '9', '--box', '2x3'], 'size must be 6'],
  ])('refuses %j', (args, hint) => {
    expect(cli(args, { input: INKALA })).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(hint),
    });
  });

  it.each([
    [['solve', '--frist'], '--first'],
    [['solve', '--threads', '0'], 'whole number'],
    [['solve', '--timeout', 'soon'], 'seconds'],
    [['solve', '--size', '7'], 'prime'],
    [['solve', '--box', '3'], '2x3'],
    [['count', '--limit', ''], 'whole number'],
  ])('says what is wrong with %j', async (args, hint) => {
    const program = await createProgram();
    for (const command of program.commands) command.configureOutput({ writeErr: () => {} });
    await expect(program.parseAsync(args, { from: 'user' })).rejects.toThrow(hint);
  });
});

describe('bad input', () => {
  it('keeps its place, is reported with its file and line, and does not stop the rest', () => {
    const cwd = folderWith({ 'a.txt': [...Array(5).fill(INKALA), INKALA.slice(1), INKALA].join('\n') });
    const run = cli(['solve', 'a.txt'], { cwd });
    expect(run.lines).toEqual([...Array(5).fill(INKALA_SOLUTION), 'invalid', INKALA_SOLUTION]);
    expect(run).toMatchObject({ status: 2, stderr: expect.stringMatching(/^a\.txt, line 6\b.*80/) });
    expect(cli(['solve', '--json', 'a.txt'], { cwd }).objects[5]).toEqual({
      status: 'invalid',
      error: expect.stringContaining('80'),
      file: 'a.txt',
      line: 6,
    });
  });

  it('is named, and the next input is still answered', () => {
    const inputs = [
      'missing-file-with-a-long-name.txt',
      '2024-01-01-000000.sdk',
      '.',
      'empty.txt',
      INKALA.slice(1),
    ];
    const run = cli(['solve', ...inputs, INKALA], { cwd: folderWith({ 'empty.txt': '' }) });
    expect(run).toMatchObject({ status: 2, lines: ['invalid', INKALA_SOLUTION] });
    expect(run.stderr.trim().split('\n')).toEqual(
      [
        /name\.txt: no such file/,
        /sdk: no such file/,
        /directory/,
        /no puzzle in empty\.txt/,
        /^argument 5.*80/,
      ].map((reason) => expect.stringMatching(reason)),
    );
  });

  it('includes entries that overwrite a given', () => {
    const run = cli(['sweep', INKALA, '--entries', `9${INKALA.slice(1)}`]);
    expect(run).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('r1c1 is 9, but the puzzle gives 8'),
    });
  });
});

describe('pipes', () => {
  it('answers each line as it arrives', async () => {
    const child = spawn(process.execPath, [CLI, 'solve']);
    for (let round = 0; round < 3; round++) {
      child.stdin.write(`${INKALA}\n`);
      expect(String(await once(child.stdout, 'data'))).toBe(`${INKALA_SOLUTION}\n`);
    }
    child.stdin.end();
    expect(await once(child, 'close')).toEqual([0, null]);
  });

  it('ends quietly when the output is closed', async () => {
    const cwd = folderWith({ 'big.txt': `${INKALA_SOLUTION}\n`.repeat(50_000) });
    const child = spawn(process.execPath, [CLI, 'solve', 'big.txt'], { cwd });
    const stderr = child.stderr.toArray();
    child.stdout.once('data', () => child.stdout.destroy());
    expect(await once(child, 'close')).toEqual([0, null]);
    expect(await stderr).toEqual([]);
  });
});
