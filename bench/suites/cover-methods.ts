// npm run bench -- cover-methods count|cheapest|first PEER [FILE]… [--seconds N]
// PEER is the path of Knuth's `dlx6` for count, of his `dlx5` for cheapest, and of `cadical` for first. The problems
// are those below and any DLX files. Times are processor time, with reading. The peer's system time is left out,
// since `dlx6` spends much of it on a fixed, large table.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { cheapest, count, fromDlx, solve } from 'dancing-grid/exact-cover';
import {
  assignment,
  holesIn,
  queens,
  rota,
  SHAPES,
  shuffled,
  tiling,
  withCosts,
} from '../../test/support/cover-families.js';
import { dimacsOf } from '../cover-cnf.js';
import { figure, printTable } from '../measure.js';

interface Contest {
  /** A name, DLX text, and any arguments that help the peer. */
  problems(): [name: string, text: string, args?: string][];
  /** The answer, or nothing if the time ran out. */
  ours(text: string, timeoutMs: number): string | undefined;
  /** The peer's input, or nothing if it cannot express the problem. */
  input(text: string): string | undefined;
  answerIn(output: string): string | undefined;
}

const MONTH = { days: 30, shifts: 6, people: 10, min: 17, max: 19 };
const STRICT_MONTH = {
  days: 31,
  shifts: 6,
  people: 12,
  min: 15,
  max: 16,
  away: 20,
  rest: true,
  weekly: 4,
  nights: 3,
};
const withoutMultiplicities = (text: string): string | undefined => (/\d\|/.test(text) ? undefined : text);

const CONTESTS: Record<string, Contest> = {
  count: {
    problems: () => [
      ['Dominoes, 12×12', tiling(12, 12, SHAPES.domino)],
      ['Dominoes, 12×12, shuffled', shuffled(tiling(12, 12, SHAPES.domino))],
      ['Dominoes, 14×14 with 16 holes', tiling(14, 14, SHAPES.domino, holesIn(14, 8, 8))],
      ['L trominoes, 12×12', tiling(12, 12, SHAPES.L3)],
      ['Straight trominoes, 12×12', tiling(12, 12, SHAPES.I3)],
      ['L tetrominoes, 8×12', tiling(12, 8, SHAPES.L4)],
      ['Assignments, 16×16', assignment(16)],
      ['A week of 3 shifts for 5 people', rota({ days: 7, shifts: 3, people: 5, min: 4, max: 5 })],
    ],
    ours(text, timeoutMs) {
      const { exact, complete } = count(fromDlx(text), { limit: Infinity, timeoutMs });
      // The peer counts in 64 bits.
      return complete ? `${BigInt.asUintN(64, BigInt(exact))}` : undefined;
    },
    input: withoutMultiplicities,
    answerIn: (output) => /Altogether (\d+) solution/.exec(output)?.[1],
  },
  cheapest: {
    problems: () => [
      ['Assignment, 14×14', withCosts(assignment(14), 100), 'Zpj'],
      ['Assignment, 60×60', withCosts(assignment(60), 1000), 'Zpj'],
      ['Assignment, 16×16×16', withCosts(assignment(16, 3), 1000), 'Zpjk'],
      ['Queens, 14', withCosts(queens(14), 100), 'Zrc'],
      ['Queens, 18', withCosts(queens(18), 100), 'Zrc'],
      ['Dominoes, 16×16', withCosts(tiling(16, 16, SHAPES.domino), 100), 'z2'],
      ['L trominoes, 9×9', withCosts(tiling(9, 9, SHAPES.L3), 100), 'z3'],
      ['L trominoes, 12×12', withCosts(tiling(12, 12, SHAPES.L3), 100), 'z3'],
      ['L tetrominoes, 8×12', withCosts(tiling(8, 12, SHAPES.L4), 100), 'z4'],
      ["A week's rota", withCosts(rota({ days: 7, shifts: 6, people: 10, min: 4, max: 6 }), 10)],
      ["A month's rota, with rest and nights", withCosts(rota(STRICT_MONTH), 10)],
    ],
    ours(text, timeoutMs) {
      const { cost, complete } = cheapest(fromDlx(text), { timeoutMs });
      return complete ? `${cost}` : undefined;
    },
    input: withoutMultiplicities,
    answerIn: (output) => /optimum cost is \$(\d+)/.exec(output)?.[1],
  },
  first: {
    problems: () => [
      ["A month's rota", rota(MONTH)],
      ["A month's rota, with rest and nights", rota(STRICT_MONTH)],
      ["A month's rota, short-staffed", rota({ ...MONTH, min: 10, max: 17 })],
      ["A month's rota, too few nights", rota({ ...STRICT_MONTH, nights: 2 })],
      ['Dominoes, 30×30 with 60 holes', tiling(30, 30, SHAPES.domino, holesIn(30, 30, 30))],
      [
        'Dominoes, 50×50 with 160 holes, shuffled',
        shuffled(tiling(50, 50, SHAPES.domino, holesIn(50, 80, 80))),
      ],
      ['L trominoes, 40×40 with 64 holes', tiling(40, 40, SHAPES.L3, holesIn(40, 32, 32))],
      ['L tetrominoes, 30×30 with 20 holes', tiling(30, 30, SHAPES.L4, holesIn(30, 10, 10, 1))],
      ['Straight trominoes, 20×20 without a corner', tiling(20, 20, SHAPES.I3, [0])],
      ['Y pentominoes, 15×15', tiling(15, 15, SHAPES.Y5)],
      ['Queens, 100', queens(100)],
    ],
    ours(text, timeoutMs) {
      const { status } = solve(fromDlx(text), { timeoutMs });
      return { solved: 'SATISFIABLE', none: 'UNSATISFIABLE', 'gave-up': undefined }[status];
    },
    input: (text) => dimacsOf(fromDlx(text)),
    answerIn: (output) => /^s (\w*SATISFIABLE)/m.exec(output)?.[1],
  },
};

interface Run {
  answer?: string;
  seconds: number;
}

function runOurs(contest: Contest, text: string, limit: number): Run {
  const start = process.cpuUsage();
  const answer = contest.ours(text, 1000 * limit);
  const { user, system } = process.cpuUsage(start);
  return { answer, seconds: (user + system) / 1e6 };
}

function runPeer(contest: Contest, command: string[], input: string, limit: number): Run {
  const script = `TIMEFORMAT="seconds %U"; time timeout ${limit} "$@"`;
  const { stdout, stderr } = spawnSync('bash', ['-c', script, 'bash', ...command], {
    input,
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  return { answer: contest.answerIn(stdout + stderr), seconds: Number(/^seconds (.*)/m.exec(stderr)?.[1]) };
}

const MAX_ROUNDS = 21;
const SECONDS_OF_ROUNDS = 1;

/** The median of as many runs as fit in about a second. */
function medianOf(run: () => Run): Run {
  const runs = [run()];
  const total = (): number => runs.reduce((sum, { seconds }) => sum + seconds, 0);
  while (runs[0].answer && runs.length < MAX_ROUNDS && total() < SECONDS_OF_ROUNDS) runs.push(run());
  return runs.sort((a, b) => a.seconds - b.seconds)[(runs.length - 1) >> 1];
}

export async function run(args: string[]): Promise<void> {
  const { positionals, values } = parseArgs({
    args,
    allowPositionals: true,
    options: { seconds: { type: 'string', default: '10' } },
  });
  const [name, peer, ...files] = positionals;
  const contest = CONTESTS[name];
  if (!contest || !peer)
    throw new Error(`Name one of ${Object.keys(CONTESTS).join(', ')}, and then the peer.`);
  const limit = Number(values.seconds);
  const problems = contest.problems();
  for (const file of files) {
    const text = readFileSync(file, 'utf8');
    problems.push([
      basename(file, '.dlx'),
      name === 'cheapest' && !/ \|\d/.test(text) ? withCosts(text, 100) : text,
    ]);
  }
  const ratios: number[] = [];
  const shown = ({ answer, seconds }: Run): string => `${answer ? '' : '> '}${figure(seconds)}`;
  const rows = problems.map(([title, text, extra]) => {
    const ours = medianOf(() => runOurs(contest, text, limit));
    const input = contest.input(text);
    if (!input) return [title, shown(ours), '–', '–'];
    const theirs = medianOf(() => runPeer(contest, extra ? [peer, extra] : [peer], input, limit));
    if (ours.answer && theirs.answer && ours.answer !== theirs.answer) {
      throw new Error(`${title}: we say ${ours.answer}, but ${peer} says ${theirs.answer}.`);
    }
    if (!ours.answer && !theirs.answer) return [title, shown(ours), shown(theirs), '–'];
    // The peer's clock counts in milliseconds.
    const ratio = Math.max(theirs.seconds, 0.001) / ours.seconds;
    ratios.push(ratio);
    return [title, shown(ours), shown(theirs), figure(ratio)];
  });
  console.log(
    'Seconds. ">" means that it gave no answer in that time, and a dash that it cannot express the problem.\n',
  );
  printTable(['Problem', 'Ours', basename(peer), 'Times as fast'], rows);
  console.log(
    `Geometric mean: ${figure(Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length))}`,
  );
}
