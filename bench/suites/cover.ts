// npm run bench -- cover FILE… [--command COMMAND]… [--rounds N]
// Counts all the solutions of each DLX file on one thread, reading included, beside npm's `dancing-links` and
// any outside solver. That is a shell command that reads the problem on standard input and prints either a
// bare count or, like Knuth's programs, "Altogether N solutions".
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { count, fromDlx, type Problem } from 'dancing-grid/exact-cover';
import { DancingLinks } from 'dancing-links';
import { type Contender, figure, printTable, race } from '../measure.js';

const PEER = 'dancing-links';

export async function run(args: string[]): Promise<void> {
  const { positionals: files, values } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      command: { type: 'string', multiple: true, default: [] },
      rounds: { type: 'string', default: '3' },
    },
  });
  if (files.length === 0) throw new Error('Name at least one DLX file.');
  const names = ['auto', 'links', PEER, ...values.command];
  const rows: string[][] = [];
  for (const file of files) {
    const seconds = await race(
      contendersFor(readFileSync(file, 'utf8'), values.command),
      Number(values.rounds),
    );
    const bestOf = (among: string[]): number =>
      Math.min(...among.map((name) => seconds.get(name) ?? Infinity));
    const speedUps = [[PEER], values.command].map((among) => bestOf(among) / bestOf(['auto']));
    const cells = [...names.map((name) => bestOf([name])), ...speedUps];
    rows.push([basename(file, '.dlx'), ...cells.map((cell) => (cell === Infinity ? '–' : figure(cell)))]);
  }
  console.log('Seconds, and how many times as fast `auto` is. A dash: the solver cannot do the problem.\n');
  printTable(['Problem', ...names.map((name) => basename(name)), `× ${PEER}`, '× best outside'], rows);
}

function contendersFor(text: string, commands: readonly string[]): Contender<number | undefined>[] {
  const problem = fromDlx(text);
  const expected = count(problem, { limit: Infinity }).count;
  const counters = new Map<string, () => number | undefined>();
  for (const engine of ['auto', 'links'] as const) {
    counters.set(engine, () => count(fromDlx(text), { engine, limit: Infinity }).count);
  }
  if (isPlain(problem)) counters.set(PEER, () => countWithPeer(problem));
  for (const command of commands) {
    if (countOutside(command, text) !== undefined) counters.set(command, () => countOutside(command, text));
  }
  return Array.from(counters, ([name, run]) => ({
    name,
    run,
    check(found) {
      if (found !== expected)
        throw new Error(`${name} counts ${found} solutions, but auto counted ${expected}.`);
    },
  }));
}

function isPlain({ items, options }: Problem): boolean {
  return items.every((item) => item.max === undefined) && options.every((option) => !option.colors);
}

/** It has no call that only counts. */
function countWithPeer({ items, options }: Problem): number {
  const primaryColumns = items.filter((item) => !item.secondary).length;
  const solver = new DancingLinks<number>().createSolver({
    primaryColumns,
    secondaryColumns: items.length - primaryColumns,
  });
  for (const [index, option] of options.entries()) {
    solver.addSparseConstraint(index, {
      primary: option.items.filter((item) => item < primaryColumns),
      secondary: option.items.filter((item) => item >= primaryColumns).map((item) => item - primaryColumns),
    });
  }
  let found = 0;
  for (const _solution of solver.createGenerator()) found++;
  return found;
}

function countOutside(command: string, input: string): number | undefined {
  const { stdout, stderr } = spawnSync(command, { shell: true, input, encoding: 'utf8' });
  const digits = /^(\d+)\n$/.exec(stdout) ?? /Altogether (\d+) solution/.exec(stdout + stderr);
  return digits ? Number(digits[1]) : undefined;
}
