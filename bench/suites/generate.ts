// npm run bench -- generate [--count N] [--samples N]
// Times the command beside Debian's qqwing at making minimal 9×9 puzzles, each as a whole process on one
// thread, and then times one puzzle of each size and level through the library.
import { execFileSync, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { type Board, parseAll, solve } from 'dancing-grid';
import { rate } from 'dancing-grid/assist';
import { type GenerateOptions, generate } from 'dancing-grid/generate';
import { bin } from '../../package.json';
import { type Contender, figure, printTable, race } from '../measure.js';

const CLI = fileURLToPath(new URL(`../../${bin['dancing-grid']}`, import.meta.url));
const LEVELS = [undefined, 'easy', 'medium', 'hard', 'diabolical'] as const;
/** qqwing makes this many times fewer puzzles, so that both run for about as long. */
const QQWING_DIVISOR = 100;
/** Checking every puzzle would take far longer than making it. */
const CHECKED = 100;

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: { count: { type: 'string', default: '50000' }, samples: { type: 'string', default: '21' } },
  });
  await raceQqwing(Number(values.count));
  const rows = [9, 16, 25].map((size) => [
    `${size}×${size}`,
    ...LEVELS.map((level) => timeGenerate({ size, level }, Number(values.samples))),
  ]);
  printTable(['Median (worst) ms', ...LEVELS.map((level) => level ?? 'any')], rows);
}

async function raceQqwing(count: number): Promise<void> {
  const flags = ['generate', '--minimal', '--seed', '1', '--threads', '1', '--count'];
  const entrants = [generatorCommand('dancing-grid', count, process.execPath, [CLI, ...flags])];
  if (spawnSync('qqwing', ['--version']).error) console.log('qqwing is not installed, so it is left out.\n');
  else
    entrants.push(
      generatorCommand('qqwing', Math.ceil(count / QQWING_DIVISOR), 'qqwing', ['--one-line', '--generate']),
    );
  const seconds = await race(entrants, 3);
  const rates = entrants.map(({ name, count }) => count / (seconds.get(name) as number));
  printTable(
    ['Minimal 9×9', 'Puzzles a second', 'Times as fast as the slowest'],
    entrants.map(({ name }, at) => [name, figure(rates[at]), figure(rates[at] / Math.min(...rates))]),
  );
}

function generatorCommand(
  name: string,
  count: number,
  program: string,
  args: string[],
): Contender<Buffer> & { count: number } {
  return {
    name,
    count,
    run: () => execFileSync(program, [...args, String(count)], { maxBuffer: Infinity }),
    check(output) {
      const puzzles = parseAll(output);
      if (puzzles.length !== count || !puzzles.slice(-CHECKED).every(isMinimal)) {
        throw new Error(`${name} did not make ${count} minimal puzzles.`);
      }
    },
  };
}

/** By Dancing Links, which takes no part in digging a 9×9. */
function isMinimal(puzzle: Board): boolean {
  const isUnique = (cells: readonly number[]): boolean =>
    solve({ ...puzzle, cells }, { engine: 'dlx' }).status === 'unique';
  const { cells } = puzzle;
  return isUnique(cells) && cells.every((value, cell) => !value || !isUnique(cells.with(cell, 0)));
}

function timeGenerate(options: GenerateOptions, samples: number): string {
  const times = Array.from({ length: samples }, (_, index) => {
    const start = performance.now();
    const result = generate({ ...options, seed: 1, index });
    const ms = performance.now() - start;
    if (result.status !== 'unique') throw new Error(result.message);
    if (solve(result.puzzle).status !== 'unique') throw new Error('A puzzle is not unique.');
    // The exact rating of a large diabolical puzzle can take minutes, and any other comes quickly.
    const rated =
      options.level && rate(result.puzzle, { timeoutMs: options.level === 'diabolical' ? 2000 : Infinity });
    if (rated?.status === 'unique' && rated.level !== options.level)
      throw new Error(`A puzzle is not ${options.level}.`);
    return ms;
  }).sort((one, other) => one - other);
  return `${figure(times[samples >> 1])} (${figure(times[samples - 1])})`;
}
