// npm run bench -- large PART [FILE]… [--copies N] [--seconds S] [--sat PROGRAM]… [--permuted]
// Files hold 16×16 or 25×25 puzzles, one a line. Times are processor time, which a busy machine affects less.
//   first FILE…    first solutions, beside each SAT solver (`cadical`), as given and on N permuted copies (1).
//                  With --permuted, only on the copies
//   unique FILE…   the same for a solution and the proof that it is the only one
//   links FILE…    `auto` beside Dancing Links
//   proofs FILE…   which puzzles are proved unique within S seconds each (60)
//   empty          the slowest of the empty grids
//   memory FILE    peak memory while counting for S seconds (600), on the first puzzle less a few givens
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { type Board, emptyBoard, MAX_SIZE, withCells } from '../../src/board/board.js';
import { permute } from '../../src/board/permute.js';
import { Random } from '../../src/core/random.js';
import { runToEnd } from '../../src/core/task.js';
import { type SolveOptions, type SolveResult, solveTask } from '../../src/solve/calls.js';
import { countTask } from '../../src/solve/count/count.js';
import { webAssemblyEngines } from '../../src/solve/engines/webassembly.js';
import { canonicalLine } from '../../src/text/format.js';
import { parseAll } from '../../src/text/parse.js';
import { figure, printTable, processorSeconds } from '../measure.js';
import { askSatSolver } from '../sat-solver.js';
import { solves } from '../verify.js';

interface PuzzleSet {
  name: string;
  puzzles: Board[];
}

export async function run(args: string[]): Promise<void> {
  const { positionals, values } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      copies: { type: 'string', default: '1' },
      seconds: { type: 'string' },
      sat: { type: 'string', multiple: true, default: ['cadical'] },
      permuted: { type: 'boolean' },
    },
  });
  const [part, ...files] = positionals;
  if (part === 'empty') return timeEmptyGrids();
  if (files.length === 0)
    throw new Error('Name a part and a file, as the top of bench/suites/large.ts says.');
  const sets = files.map((file) => ({ name: basename(file), puzzles: parseAll(readFileSync(file)) }));
  const withCopies = sets.flatMap((set) => [
    ...(values.permuted ? [] : [set]),
    ...copiesOf(set, Number(values.copies)),
  ]);
  if (part === 'first' || part === 'unique') raceSatSolvers(values.sat, withCopies, part === 'first');
  else if (part === 'links') raceLinks(withCopies);
  else if (part === 'proofs') for (const set of sets) listProofs(set, Number(values.seconds ?? 60));
  else if (part === 'memory') watchMemory(sets[0].puzzles[0], Number(values.seconds ?? 600));
  else throw new Error(`There is no part '${part}'.`);
}

function copiesOf({ name, puzzles }: PuzzleSet, count: number): PuzzleSet[] {
  return Array.from({ length: count }, (_, index) => {
    const random = new Random(index + 1);
    return { name: `${name}, permuted`, puzzles: puzzles.map((puzzle) => permute(puzzle, random)) };
  });
}

function checkSolution(puzzle: Board, cells: readonly number[] = []): void {
  const solution = canonicalLine(withCells(puzzle, cells));
  if (!solves(canonicalLine(puzzle), solution, puzzle.box)) throw new Error('A wrong solution.');
}

function timeSolve(
  puzzle: Board,
  options: SolveOptions,
  limit = Infinity,
): SolveResult & { seconds: number } {
  const start = processorSeconds();
  const task = solveTask(webAssemblyEngines, puzzle, options);
  let step = task.next();
  while (!step.done)
    step = processorSeconds() - start > limit ? task.return({ status: 'gave-up' }) : task.next();
  const seconds = processorSeconds() - start;
  const result = step.value;
  if (result.status === 'none') throw new Error('A puzzle has no solution.');
  if (result.solution) checkSolution(puzzle, result.solution.cells);
  return { ...result, seconds };
}

/** For uniqueness, a SAT solver is given the solution and timed on the proof alone. */
function raceSatSolvers(programs: string[], sets: PuzzleSet[], first: boolean): void {
  const times = sets.map(({ name, puzzles }) => {
    const seconds = [0, ...programs.map(() => 0)];
    for (const puzzle of puzzles) {
      const result = timeSolve(puzzle, { first });
      seconds[0] += result.seconds;
      for (const [index, program] of programs.entries()) {
        const answer = askSatSolver(
          program,
          puzzle,
          result.status === 'unique' ? result.solution.cells : undefined,
        );
        if (first) checkSolution(puzzle, answer.cells);
        else if (answer.cells) throw new Error(`A puzzle of ${name} has more than one solution.`);
        seconds[index + 1] += answer.seconds;
      }
    }
    console.error(`${name}: ${seconds.map(figure).join(', ')}`);
    return seconds;
  });
  const total = times.reduce((sums, seconds) => sums.map((sum, index) => sum + seconds[index]));
  printTable(
    [
      first ? 'First solutions' : 'Uniqueness',
      'Seconds',
      ...programs.map((program) => basename(program)),
      'Times as fast',
    ],
    [...times, total].map(([ours, ...theirs], index) => [
      sets[index]?.name ?? 'All',
      ...[ours, ...theirs, Math.min(...theirs) / ours].map(figure),
    ]),
  );
}

function raceLinks(sets: PuzzleSet[]): void {
  const rows = sets.map(({ name, puzzles }) => {
    const best = [Infinity, Infinity];
    for (let round = 0; round < 5; round++) {
      for (const [index, engine] of (['auto', 'dlx'] as const).entries()) {
        const ms = puzzles.reduce((sum, puzzle) => sum + 1000 * timeSolve(puzzle, { engine }).seconds, 0);
        best[index] = Math.min(best[index], ms);
      }
    }
    return [name, ...[...best, best[1] / best[0]].map(figure)];
  });
  printTable(['Uniqueness', 'auto, ms', 'dlx, ms', 'Times as fast'], rows);
}

function listProofs({ name, puzzles }: PuzzleSet, limit: number): void {
  const rows = puzzles.map((puzzle, index) => {
    const { status, seconds } = timeSolve(puzzle, {}, limit);
    return [`line ${index + 1}`, status, figure(seconds)];
  });
  printTable([name, 'Status', 'Seconds'], rows);
}

function timeEmptyGrids(): void {
  const times: { name: string; ms: number }[] = [];
  for (let rows = MAX_SIZE >> 1; rows > 1; rows--) {
    for (let columns = Math.floor(MAX_SIZE / rows); columns > 1; columns--) {
      const { status, seconds } = timeSolve(emptyBoard({ rows, columns }), {});
      if (status !== 'multiple') throw new Error(`An empty grid is ${status}.`);
      times.push({ name: `${rows}×${columns}`, ms: 1000 * seconds });
    }
  }
  const slowest = times.sort((one, other) => other.ms - one.ms).slice(0, 3);
  printTable(
    ['Empty grid, by its boxes', 'ms'],
    slowest.map(({ name, ms }) => [name, figure(ms)]),
  );
}

function watchMemory(puzzle: Board, seconds: number): void {
  // With the top two rows blank there are too many solutions to finish, yet few enough for conflicts throughout.
  const board = withCells(puzzle, [...puzzle.cells].fill(0, 0, 2 * puzzle.size));
  const peakMegabytes = (): string => figure(process.resourceUsage().maxRSS / 1000);
  const before = peakMegabytes();
  const options = { limit: Infinity, timeoutMs: 1000 * seconds };
  const { count, complete } = runToEnd(countTask(webAssemblyEngines, board, options));
  if (complete) throw new Error('The search ended early. Use a harder puzzle.');
  printTable(
    ['Seconds', 'Solutions', 'Peak MB before', 'Peak MB after'],
    [[figure(seconds), figure(count), before, peakMegabytes()]],
  );
}
