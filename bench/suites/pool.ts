// npm run bench -- pool FILE… [--puzzles N]
// Times `solveAll` on the caller's thread, in a worker and in a pool, on permuted copies of each file's puzzles.
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { type BatchResult, parseAll, solveAll } from 'dancing-grid';
import { createSolver } from 'dancing-grid/worker';
import { PuzzleSet } from '../entrants/puzzle-set.js';
import { figure, printTable, race } from '../measure.js';
import { solves } from '../verify.js';

const ROUNDS = 5;

export async function run(args: string[]): Promise<void> {
  const { positionals: files, values } = parseArgs({
    args,
    allowPositionals: true,
    options: { puzzles: { type: 'string', default: '100000' } },
  });
  if (files.length === 0) throw new Error('Name at least one file of puzzles that have solutions.');
  const solvers = new Map<string, (puzzles: string[]) => BatchResult[] | Promise<BatchResult[]>>([
    ['no worker', solveAll],
    ['threads: 1', createSolver().solveAll],
    [`threads: ${availableParallelism()}`, createSolver({ threads: availableParallelism() }).solveAll],
  ]);
  const rows: string[][] = [];
  for (const file of files) {
    const boards = parseAll(readFileSync(file));
    const puzzles = new PuzzleSet(file, boards).take(Number(values.puzzles));
    const contenders = [...solvers].map(([name, solve]) => ({
      name,
      run: () => solve(puzzles),
      check(results: BatchResult[]) {
        const wrong = puzzles.find((line, at) => !solves(line, results[at].solution ?? '', boards[0].box));
        if (wrong) throw new Error(`${name} is wrong on ${wrong}`);
      },
    }));
    const times = await race(contenders, ROUNDS);
    rows.push([basename(file), ...[...times.values()].map((seconds) => figure(puzzles.length / seconds))]);
  }
  printTable(['Puzzles a second', ...solvers.keys()], rows);
}
