// npm run bench -- tables FILE [--millions N] [--rounds N]
// Times `dancing-grid solve` on a `puzzle,solution,rating` CSV, beside the same puzzles as plain lines. Then
// compares its peak memory on that CSV and on one four times as long.
import { strictEqual } from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { parseAll, solveAll } from 'dancing-grid';
import { bin } from '../../package.json';
import { PuzzleSet } from '../entrants/puzzle-set.js';
import { figure, printTable } from '../measure.js';

const BLOCK_ROWS = 50_000;
const HEADER = 'puzzle,solution,rating';

/** Memory is sampled, since a process inherits the `maxRSS` of the one that started it. */
const PROBE = `
  let peak = 0;
  const sample = () => (peak = Math.max(peak, process.memoryUsage.rss()));
  setInterval(sample, 5).unref();
  process.on('exit', () => console.error(JSON.stringify({ peak: sample(), ...process.cpuUsage() })));`;

interface Case {
  name: string;
  args: string[];
  /** The length of the right output. */
  bytes: number;
}

export async function run(args: string[]): Promise<void> {
  const { positionals, values } = parseArgs({
    args,
    allowPositionals: true,
    options: { millions: { type: 'string', default: '1' }, rounds: { type: 'string', default: '3' } },
  });
  if (positionals.length !== 1) throw new Error('Name one file of 9×9 puzzles that have one solution each.');
  const puzzles = new PuzzleSet('', parseAll(readFileSync(positionals[0]))).take(BLOCK_ROWS);
  const folder = mkdtempSync(join(tmpdir(), 'dancing-grid-'));
  try {
    writeFileSync(join(folder, 'probe.cjs'), PROBE);
    const cases = writeCases(folder, puzzles, Math.ceil((Number(values.millions) * 1e6) / BLOCK_ROWS));
    const rounds = Array.from({ length: Number(values.rounds) }, () =>
      cases.map((each) => measure(folder, each)),
    );
    const seconds = cases.map((_, at) => Math.min(...rounds.map((round) => round[at].seconds)));
    printTable(
      ['solve, on one thread', 'Processor seconds', 'Speed beside plain lines', 'Peak MiB'],
      cases.map(({ name, bytes }, at) => {
        const times = at === cases.length - 1 ? bytes / cases[0].bytes : 1;
        return [
          name,
          ...[seconds[at], (times * seconds[0]) / seconds[at], rounds[0][at].peak / 2 ** 20].map(figure),
        ];
      }),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function writeCases(folder: string, puzzles: readonly string[], blocks: number): Case[] {
  const rows = solveAll(puzzles)
    .map(({ solution }, at) => `${puzzles[at]},${solution},${(1 + (at % 90) / 10).toFixed(1)}\n`)
    .join('');
  const write = (name: string, head: string, block: string, times: number): string => {
    const path = join(folder, name);
    writeFileSync(path, head);
    for (let written = 0; written < times; written++) writeFileSync(path, block, { flag: 'a' });
    return path;
  };
  const plain = write('plain.txt', '', `${puzzles.join('\n')}\n`, blocks);
  const table = write('table.csv', `${HEADER}\n`, rows, blocks);
  const longer = write('longer.csv', `${HEADER}\n`, rows, 4 * blocks);
  const solutions = statSync(plain).size;
  const added = ',solution_2,status'.length + solutions + blocks * puzzles.length * ',unique'.length;
  return [
    { name: 'Plain lines', args: [plain], bytes: solutions },
    { name: 'CSV', args: [table], bytes: solutions },
    { name: 'CSV, --format csv', args: ['--format', 'csv', table], bytes: statSync(table).size + added },
    { name: 'CSV, four times as long', args: [longer], bytes: 4 * solutions },
  ];
}

function measure(folder: string, { args, bytes }: Case): { seconds: number; peak: number } {
  const path = join(folder, 'output');
  const output = openSync(path, 'w');
  const command = [
    '--require',
    join(folder, 'probe.cjs'),
    bin['dancing-grid'],
    'solve',
    '--threads',
    '1',
    ...args,
  ];
  const { status, stderr } = spawnSync(process.execPath, command, {
    stdio: ['ignore', output, 'pipe'],
    encoding: 'utf8',
  });
  closeSync(output);
  strictEqual(status, 0, stderr);
  strictEqual(statSync(path).size, bytes);
  const { peak, user, system } = JSON.parse(stderr);
  return { seconds: (user + system) / 1e6, peak };
}
