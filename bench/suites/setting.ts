// npm run bench -- setting [FILE…] [--solo PATH] [--count N]
// Times the generation of variants, beside Simon Tatham's Solo if its path is given, and `canonical` on the files.
// All times are processor time.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { parseAll } from 'dancing-grid';
import { canonical, shuffle } from 'dancing-grid/assist';
import { type GenerateOptions, generate } from 'dancing-grid/generate';
import { solve } from 'dancing-grid/variants';
import { VARIANTS } from '../../src/generate/variants/names.js';
import { figure, printTable } from '../measure.js';

/** Solo's parameters, and the nearest options of ours. Its killers have no givens, and its jigsaws are symmetric. */
const BESIDE_SOLO: [string, GenerateOptions][] = [
  ['3x3k', { variant: 'killer', maxGivens: 0, level: 'easy' }],
  ['3x3kdu', { variant: 'killer', maxGivens: 0, level: 'diabolical' }],
  ['9j', { variant: 'jigsaw', symmetry: 'rotational', level: 'easy' }],
  ['9jdu', { variant: 'jigsaw', symmetry: 'rotational', level: 'diabolical' }],
];
const WARM_UP = 20;

export async function run(args: string[]): Promise<void> {
  const { positionals: files, values } = parseArgs({
    args,
    allowPositionals: true,
    options: { solo: { type: 'string' }, count: { type: 'string', default: '40' } },
  });
  const count = Number(values.count);
  const medians = VARIANTS.map((variant) => [
    variant,
    ...([undefined, 'easy', 'hard'] as const).map((level) =>
      figure(generationTimes({ variant, level }, count)[count >> 1]),
    ),
  ]);
  printTable(['Median ms', 'Any level', 'Easy', 'Hard'], medians);
  if (values.solo) printBesideSolo(values.solo, count);
  if (files.length > 0)
    printTable(
      ['canonical', 'Puzzles a second'],
      files.map((file) => [basename(file), figure(canonicalRate(file))]),
    );
}

function cpuMs(work: () => void): number {
  const start = process.cpuUsage();
  work();
  return process.cpuUsage(start).user / 1000;
}

/** In increasing order. */
function generationTimes(options: GenerateOptions, count: number): number[] {
  const times = Array.from({ length: WARM_UP + count }, (_, index) => {
    const start = process.cpuUsage();
    const result = generate({ ...options, seed: 1, index });
    const { user, system } = process.cpuUsage(start);
    if (result.status !== 'unique' || solve(result.puzzle).status !== 'unique')
      throw new Error('A puzzle is not unique.');
    return (user + system) / 1000;
  });
  return times.slice(WARM_UP).sort((one, other) => one - other);
}

function printBesideSolo(solo: string, count: number): void {
  const rows = BESIDE_SOLO.map(([parameters, options]) => {
    const script = 'TIMEFORMAT=%U; { time "$@" >/dev/null; } 2>&1';
    const seconds = execFileSync(
      'bash',
      ['-c', script, 'bash', solo, '--generate', `${count}`, `${parameters}#1`],
      { encoding: 'utf8' },
    );
    const theirs = (1000 * Number(seconds)) / count;
    const ours = generationTimes(options, count).reduce((sum, ms) => sum + ms) / count;
    return [`${parameters}: ${JSON.stringify(options)}`, ...[theirs, ours, theirs / ours].map(figure)];
  });
  printTable(['Mean ms', 'Solo', 'Ours', 'Times as fast'], rows);
}

function canonicalRate(file: string): number {
  const puzzles = parseAll(readFileSync(file)).slice(0, 3000);
  const forms = puzzles.map((puzzle) => canonical(puzzle).cells.join(''));
  const disguised = puzzles.map((puzzle, seed) => shuffle(puzzle, { seed }));
  const ms = cpuMs(() => {
    if (disguised.some((puzzle, index) => canonical(puzzle).cells.join('') !== forms[index]))
      throw new Error('Two forms differ.');
  });
  return (1000 * puzzles.length) / ms;
}
