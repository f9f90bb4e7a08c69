// npm run bench -- command FILE [--millions N] [--rounds N]
// Times `dancing-grid solve`, from the start of its process to the end, beside the bare kernel, on permuted
// copies of the file's 9×9 puzzles. Then compares its peak memory on that input and on one ten times as long.
import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  closeSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { availableParallelism, devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { parseAll } from 'dancing-grid';
import { bin } from '../../package.json';
import { solveSlice } from '../../src/engine/sudoku/bands.js';
import { PuzzleSet } from '../entrants/puzzle-set.js';
import { type Contender, figure, printTable, race } from '../measure.js';
import { solves } from '../verify.js';

/** The input repeats after this many lines: far more than any cache or branch predictor can learn. */
const BLOCK_LINES = 100_000;

/** Sampled, since a process inherits the `maxRSS` of the one that started it. */
const MEMORY_PROBE = `
  let peak = 0;
  const sample = () => (peak = Math.max(peak, process.memoryUsage.rss()));
  setInterval(sample, 2).unref();
  process.on('exit', () => console.error(sample()));`;

export async function run(args: string[]): Promise<void> {
  const { positionals, values } = parseArgs({
    args,
    allowPositionals: true,
    options: { millions: { type: 'string', default: '1' }, rounds: { type: 'string', default: '5' } },
  });
  if (positionals.length !== 1) throw new Error('Name one file of 9×9 puzzles that have one solution each.');
  const puzzles = new PuzzleSet('', parseAll(readFileSync(positionals[0]))).take(BLOCK_LINES);
  const blocks = Math.ceil((Number(values.millions) * 1e6) / BLOCK_LINES);
  const folder = mkdtempSync(join(tmpdir(), 'dancing-grid-'));
  try {
    await compareRates(folder, puzzles, blocks, Number(values.rounds));
    compareMemory(folder, puzzles, blocks);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function writeInput(folder: string, puzzles: readonly string[], blocks: number): string {
  const path = join(folder, 'puzzles.txt');
  const block = Buffer.from(`${puzzles.join('\n')}\n`);
  writeFileSync(path, '');
  for (let written = 0; written < blocks; written++) appendFileSync(path, block);
  return path;
}

function threadCounts(): number[] {
  return [...new Set([1, 2, Math.max(2, availableParallelism())])];
}

/** Returns what it wrote to stderr. */
function runCommand(nodeFlags: readonly string[], input: string, output: string, threads: number): string {
  const file = openSync(output, 'w');
  const args = [...nodeFlags, bin['dancing-grid'], 'solve', '--threads', `${threads}`, input];
  // With no environment, since a setting such as NODE_EXTRA_CA_CERTS slows every start of Node.
  const { status, stderr } = spawnSync(process.execPath, args, { stdio: ['ignore', file, 'pipe'], env: {} });
  closeSync(file);
  if (status !== 0) throw new Error(`The command failed: ${stderr}`);
  return `${stderr}`;
}

function bareKernel(text: Uint8Array, lines: number): Contender<number> {
  return {
    name: 'bare kernel',
    run() {
      let unique = 0;
      for (let at = 0; at < text.length; ) {
        const { consumed, counts } = solveSlice(text.subarray(at), 2);
        for (let line = 0; line < counts.length; line++) unique += Number(counts[line] === 1);
        at += consumed;
      }
      return unique;
    },
    check(unique) {
      if (unique !== lines) throw new Error(`The kernel found ${unique} of ${lines} puzzles unique.`);
    },
  };
}

function checkOutput(output: Buffer, puzzles: readonly string[], blocks: number): void {
  const block = output.subarray(0, output.length / blocks);
  const solutions = block.toString().split('\n');
  const wrong = puzzles.find((puzzle, at) => !solves(puzzle, solutions[at] ?? '', { rows: 3, columns: 3 }));
  if (wrong) throw new Error(`The command is wrong on ${wrong}`);
  if (!output.equals(Buffer.concat(new Array(blocks).fill(block))))
    throw new Error('Equal blocks of input gave different output.');
}

async function compareRates(
  folder: string,
  puzzles: string[],
  blocks: number,
  rounds: number,
): Promise<void> {
  const input = writeInput(folder, puzzles, blocks);
  const output = join(folder, 'solutions.txt');
  const lines = blocks * puzzles.length;
  const commands = threadCounts().map((threads) => ({
    name: `solve --threads ${threads}`,
    run: () => runCommand([], input, output, threads),
    check() {
      checkOutput(readFileSync(output), puzzles, blocks);
      rmSync(output);
    },
  }));
  const times = [...(await race([bareKernel(readFileSync(input), lines), ...commands], rounds))];
  const [[, bare], [, single]] = times;
  printTable(
    [`${lines.toLocaleString('en')} lines, file to file`, 'lines a second', '× the kernel', '× one thread'],
    times.map(([name, seconds]) => [name, ...[lines, bare, single].map((each) => figure(each / seconds))]),
  );
}

function compareMemory(folder: string, puzzles: readonly string[], blocks: number): void {
  const probe = join(folder, 'probe.cjs');
  writeFileSync(probe, MEMORY_PROBE);
  const rows = [blocks, 10 * blocks].map((length) => {
    const input = writeInput(folder, puzzles, length);
    const peaks = threadCounts().map((threads) => runCommand(['--require', probe], input, devNull, threads));
    return [
      (length * puzzles.length).toLocaleString('en'),
      ...peaks.map((bytes) => figure(Number(bytes) / 1e6)),
    ];
  });
  printTable(['Peak MB, by lines', ...threadCounts().map((threads) => `--threads ${threads}`)], rows);
}
