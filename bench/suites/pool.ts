// npm run bench -- pool FILE… [--puzzles N] [--cpu]
// Races `solveAll` and `solveBytes` on the caller's thread against a worker and a pool, on disguises of each file's
// puzzles. `--cpu` counts the processor time of all threads instead, which shows a pool's overhead on a busy machine.
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { type Box, parseAll, solveAll } from 'dancing-grid';
import { solveBytes } from 'dancing-grid/bytes';
import { createSolver } from 'dancing-grid/worker/full';
import { PuzzleSet } from '../entrants/puzzle-set.js';
import { type Contender, figure, printTable, race } from '../measure.js';
import { solves } from '../verify.js';

const ROUNDS = 7;

const THREADS = availableParallelism();
const SOLVERS = {
  'no worker': { solveAll, solveBytes },
  'threads: 1': createSolver(),
  [`threads: ${THREADS}`]: createSolver({ threads: THREADS }),
};

/** A call's `run` returns a function, so that turning its results into lines is not timed. */
function contendersFor(
  call: 'solveAll' | 'solveBytes',
  puzzles: string[],
  box: Box,
): Contender<() => string[]>[] {
  const bytes = new TextEncoder().encode(puzzles.join('\n'));
  return Object.entries(SOLVERS).map(([name, solver]) => ({
    name,
    async run() {
      if (call === 'solveAll') {
        const results = await solver.solveAll(puzzles);
        return () => results.map(({ solution = '' }) => solution);
      }
      const { solutions } = await solver.solveBytes(bytes);
      return () => new TextDecoder().decode(solutions).split('\n');
    },
    check(lines) {
      const solutions = lines();
      const wrong = puzzles.find((line, at) => !solves(line, solutions[at], box));
      if (wrong) throw new Error(`${name} is wrong on ${wrong}`);
    },
  }));
}

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export async function run(args: string[]): Promise<void> {
  const { positionals: files, values } = parseArgs({
    args,
    allowPositionals: true,
    options: { puzzles: { type: 'string', default: '200000' }, cpu: { type: 'boolean' } },
  });
  if (files.length === 0) throw new Error('Name at least one file of 9×9 puzzles that have solutions.');
  const rows: string[][] = [];
  for (const file of files) {
    const boards = parseAll(readFileSync(file));
    const puzzles = new PuzzleSet(file, boards).take(Number(values.puzzles));
    for (const call of ['solveAll', 'solveBytes'] as const) {
      const times = await race(
        contendersFor(call, puzzles, boards[0].box),
        ROUNDS,
        values.cpu ? processorMs : undefined,
      );
      const rates = [...times.values()].map((seconds) => puzzles.length / seconds);
      rows.push([`${basename(file)}, ${call}`, ...rates.map(figure), figure(rates[2] / rates[0])]);
    }
  }
  const title = `Puzzles a ${values.cpu ? 'processor ' : ''}second`;
  printTable([title, ...Object.keys(SOLVERS), 'Pool beside no worker'], rows);
}
