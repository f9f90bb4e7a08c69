// npm run bench -- cover-scale [FILE]… [--threads N] [--rounds N]
// Times reading and loading at growing sizes, then the whole `cover --count` command on each DLX file with one
// thread and with several.
import { execFileSync } from 'node:child_process';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { fromDlx, solve } from 'dancing-grid/exact-cover';
import { figure, printTable, race } from '../measure.js';

const CLI = fileURLToPath(new URL('../../dist/cli.cjs', import.meta.url));
const OPTION_LENGTH = 10;
const OPTIONS_PER_ITEM = 10;

export async function run(args: string[]): Promise<void> {
  const { positionals: files, values } = parseArgs({
    args,
    allowPositionals: true,
    options: { threads: { type: 'string', default: '2' }, rounds: { type: 'string', default: '3' } },
  });
  const rounds = Number(values.rounds);
  const sizes: string[][] = [];
  for (const items of [1000, 10_000, 100_000]) sizes.push(await timeLoading(items, rounds));
  printTable(['Items', 'Options', 'Entries', 'Seconds to a first solution', 'ns an entry'], sizes);

  const speedUps: string[][] = [];
  for (const file of files) speedUps.push(await timeThreads(file, values.threads, rounds));
  if (files.length > 0)
    printTable(['Problem', '1 thread', `${values.threads} threads`, 'Times as fast'], speedUps);
}

/** Options are runs of neighbours on a ring of items, so a solution takes no backtracking. */
async function timeLoading(items: number, rounds: number): Promise<string[]> {
  const itemsFrom = (first: number, length: number): string =>
    Array.from({ length }, (_, at) => `i${(first + at) % items}`).join(' ');
  const options = Array.from({ length: items * OPTIONS_PER_ITEM }, (_, first) =>
    itemsFrom(first, OPTION_LENGTH),
  );
  const text = `${itemsFrom(0, items)}\n${options.join('\n')}\n`;
  const run = (): number => {
    const result = solve(fromDlx(text));
    return result.status === 'solved' ? result.solution.options.length : 0;
  };
  const check = (chosen: number): void => {
    if (chosen * OPTION_LENGTH !== items) throw new Error(`${chosen} options cannot cover ${items} items.`);
  };
  const [seconds] = (await race([{ name: 'load', run, check }], rounds)).values();
  const entries = options.length * OPTION_LENGTH;
  return [items, options.length, entries, seconds, (1e9 * seconds) / entries].map(figure);
}

async function timeThreads(file: string, most: string, rounds: number): Promise<string[]> {
  const counts = new Set<string>();
  const contenders = ['1', most].map((threads) => ({
    name: threads,
    run: () =>
      execFileSync(process.execPath, [CLI, 'cover', '--count', '--threads', threads, file]).toString(),
    check(count: string): void {
      if (counts.add(count).size > 1) throw new Error(`The counts of ${file} differ: ${[...counts]}`);
    },
  }));
  const [one, several] = (await race(contenders, rounds)).values();
  return [basename(file, '.dlx'), ...[one, several, one / several].map(figure)];
}
