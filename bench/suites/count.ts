// npm run bench -- count FILE [--peer NAME=COMMAND]… [--before MODULE] [--givens N,N]
// Counts many solutions. FILE holds 17-clue puzzles; each loses one given, until they have four million solutions.
//   --peer     reads a puzzle a line and prints each full count, then `seconds S` for its processor time
//   --before   the main entry of an earlier build, to time on the empty grids too
//   --givens   also counts three grids with each of these numbers of givens. Ten or fewer take minutes
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { type Board, type CountOptions, count, format, parseAll, solve } from 'dancing-grid';
import { count as countFully } from 'dancing-grid/count';
import { permute } from '../../src/board/permute.js';
import { Random } from '../../src/core/random.js';
import { figure, printTable, processorSeconds } from '../measure.js';

type Count = (puzzle: string, options: CountOptions) => { count: number };

const NO_LIMIT = { limit: Infinity };
const ROUNDS = 3;

export async function run(args: string[]): Promise<void> {
  const { positionals, values } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      peer: { type: 'string', multiple: true, default: [] },
      before: { type: 'string' },
      givens: { type: 'string' },
    },
  });
  if (!positionals[0]) throw new Error('Name a file of 17-clue puzzles.');
  const random = new Random(1);
  const puzzles = random.shuffle(parseAll(readFileSync(positionals[0])));
  raceOnSparseGrids(puzzles, values.peer, random);
  timeEmptyGrids(values.before ? (await import(values.before)).count : undefined);
  if (values.givens) timeByGivens(puzzles, values.givens.split(',').map(Number), random);
}

function withGivens(board: Board, givens: number, random: Random): string {
  const filled = [...board.cells.keys()].filter((cell) => board.cells[cell]);
  const kept = random.shuffle(filled).slice(0, givens);
  const cells = board.cells.map((value, cell) => (kept.includes(cell) ? value : 0));
  return format(permute({ ...board, cells }, random), 'line');
}

function timeCounts(
  counter: Count,
  lines: string[],
  options: CountOptions,
): { counts: number[]; seconds: number } {
  const start = processorSeconds();
  const counts = lines.map((line) => counter(line, options).count);
  return { counts, seconds: processorSeconds() - start };
}

function raceOnSparseGrids(puzzles: Board[], peers: string[], random: Random): void {
  const lines: string[] = [];
  const expected: number[] = [];
  const total = (): number => expected.reduce((sum, each) => sum + each, 0);
  while (total() < 4e6) {
    const line = withGivens(puzzles[lines.length], 16, random);
    lines.push(line);
    expected.push(count(line, { ...NO_LIMIT, engine: 'bands' }).count);
  }
  const entrants = new Map([
    ['dancing-grid', () => timeCounts(count, lines, NO_LIMIT)],
    ['dancing-grid/count', () => timeCounts(countFully, lines, NO_LIMIT)],
  ]);
  for (const [name, command] of peers.map((peer) => peer.split(/=(.*)/))) {
    entrants.set(name, () => {
      const [counts, seconds] = `${execSync(command, { input: `${lines.join('\n')}\n` })}`.split(
        '\nseconds ',
      );
      return { counts: counts.split('\n').map(Number), seconds: Number(seconds) };
    });
  }
  const best = new Map<string, number>();
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, time] of entrants) {
      const { counts, seconds } = time();
      if (`${counts}` !== `${expected}`) throw new Error(`${name} counts ${counts}, not ${expected}.`);
      best.set(name, Math.min(seconds, best.get(name) ?? Infinity));
    }
  }
  printTable(
    [`${figure(total())} solutions of ${lines.length} grids`, 'Seconds'],
    [...best].map(([name, seconds]) => [name, figure(seconds)]),
  );
}

function timeEmptyGrids(before?: Count): void {
  const cases = [
    { name: 'The empty 6×6', size: 6, counter: count, limit: Infinity, expected: 28_200_960 },
    { name: 'A million of the empty 16×16', size: 16, counter: count, limit: 1e6, expected: 1e6 },
    { name: 'The empty 9×9', size: 9, counter: countFully, limit: Infinity, expected: 6.670903752021073e21 },
  ];
  const rows = cases.map(({ name, size, counter, limit, expected }) => {
    const times = [counter, size === 9 ? undefined : before].map((each) => {
      if (!each) return '–';
      const { counts, seconds } = timeCounts(each, ['.'.repeat(size * size)], { limit });
      if (counts[0] !== expected) throw new Error(`${name} has ${expected} solutions, not ${counts[0]}.`);
      return figure(seconds);
    });
    return [name, ...times];
  });
  printTable(['Count', 'Seconds', 'Before'], rows);
}

function timeByGivens(puzzles: Board[], numbers: number[], random: Random): void {
  const rows = numbers.map((givens) => {
    const times = puzzles.slice(0, 3).map((puzzle) => {
      const result = solve(puzzle);
      if (result.status !== 'unique') throw new Error('The puzzles must have one solution each.');
      return timeCounts(countFully, [withGivens(result.solution, givens, random)], NO_LIMIT).seconds;
    });
    return [`${givens}`, times.map(figure).join(', ')];
  });
  printTable(['Givens', 'Seconds'], rows);
}
