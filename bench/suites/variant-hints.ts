// npm run bench -- variant-hints FILE… [--every N] [--seconds S] [--hints N]
// A FILE is JSON lines with `name`, `status` and `puzzle`, or a table of tabs with a column `link`, `id` or `text`.
// Explains each puzzle that has one solution, for up to S seconds, and checks every step against that solution.
// Then times a hint before every Nth step, or none if N is 0. Times are processor time, and include solving.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { applyStep, explain, hint, type Position, parsePosition, type Step } from 'dancing-grid/assist';
import { type Puzzle, solve } from 'dancing-grid/variants';
import { figure, printTable } from '../measure.js';

const TARGET_MS = 5000;

interface Outcome {
  steps: Step[];
  /** Infinity if the explanation did not reach the end. */
  ms: number;
  wrong: number;
  hintMs: number[];
}

export async function run(args: string[]): Promise<void> {
  const { positionals, values } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      every: { type: 'string', default: '1' },
      seconds: { type: 'string', default: '30' },
      hints: { type: 'string', default: '10' },
    },
  });
  if (positionals.length === 0) throw new Error('Name a file of variants.');
  const rows = positionals.map((file) => {
    const outcomes = puzzlesIn(file)
      .filter((_, index) => index % Number(values.every) === 0)
      .flatMap(
        ([name, puzzle]) => measure(name, puzzle, 1000 * Number(values.seconds), Number(values.hints)) ?? [],
      );
    return [basename(file), ...summaryOf(outcomes)];
  });
  const counts = ['Unique', 'Finished', 'In 5 s', 'No contradiction', 'No trial and error', 'Steps', 'Wrong'];
  printTable(['File', ...counts, 'Explain median ms', 'Hint median ms', '95th percentile'], rows);
}

function puzzlesIn(file: string): [name: string, puzzle: Puzzle][] {
  const lines = readFileSync(file, 'utf8').trim().split(/\r?\n/);
  if (file.endsWith('.jsonl')) {
    return lines
      .map((line) => JSON.parse(line))
      .flatMap(({ name, status, puzzle }) => (status === 'unique' ? [[name, puzzle]] : []));
  }
  const [header, ...rows] = lines.map((line) => line.split('\t'));
  const column = header.findIndex((title) => ['link', 'id', 'text'].includes(title));
  return rows.map((row, index) => [`Line ${index + 2}`, row[column]]);
}

function timed<Result>(call: () => Result): [Result, number] {
  const start = process.cpuUsage();
  const result = call();
  const { user, system } = process.cpuUsage(start);
  return [result, (user + system) / 1000];
}

function measure(name: string, puzzle: Puzzle, timeoutMs: number, hintEvery: number): Outcome | undefined {
  const solved = solve(puzzle, { timeoutMs });
  if (solved.status === 'gave-up') {
    console.log(`${name}: not solved in time`);
    return { steps: [], ms: Infinity, wrong: 0, hintMs: [] };
  }
  if (solved.status !== 'unique') return undefined;
  const { cells } = solved.solution;
  const [{ status, steps }, ms] = timed(() => explain(puzzle, { timeoutMs }));
  const wrong = steps.filter(
    ({ placements, eliminations }) =>
      placements.some(({ cell, value }) => cells[cell] !== value) ||
      eliminations.some(({ cell, value }) => cells[cell] === value),
  ).length;
  if (status !== 'unique' || ms > TARGET_MS || wrong > 0)
    console.log(`${name}: ${status} in ${figure(ms)} ms, ${wrong} wrong`);
  const hintMs = hintEvery > 0 ? timeHints(parsePosition(puzzle), steps, hintEvery) : [];
  return { steps, ms: status === 'unique' ? ms : Infinity, wrong, hintMs };
}

function timeHints(start: Position, steps: readonly Step[], every: number): number[] {
  let position = start;
  return steps.flatMap((step, index) => {
    const before = position;
    position = applyStep(before, step);
    if (index % every > 0) return [];
    const [{ step: hinted }, ms] = timed(() => hint(before));
    if (hinted?.text !== step.text) throw new Error(`A hint differs from the explanation: ${step.text}`);
    return ms;
  });
}

function percentile(times: number[], share: number): string {
  return times.length === 0 ? '–' : figure(times.sort((a, b) => a - b)[Math.floor(share * times.length)]);
}

function summaryOf(outcomes: readonly Outcome[]): string[] {
  const finished = outcomes.filter(({ ms }) => ms < Infinity);
  const without = (kinds: RegExp): Outcome[] =>
    finished.filter(({ steps }) => !steps.some(({ roles }) => kinds.test(roles.kind)));
  const groups = [
    outcomes,
    finished,
    finished.filter(({ ms }) => ms <= TARGET_MS),
    without(/contradiction|trial|search/),
    without(/trial|search/),
  ];
  const hintMs = outcomes.flatMap((outcome) => outcome.hintMs);
  return [
    ...groups.map(({ length }) => String(length)),
    String(outcomes.reduce((sum, { steps }) => sum + steps.length, 0)),
    String(outcomes.reduce((sum, { wrong }) => sum + wrong, 0)),
    percentile(
      outcomes.map(({ ms }) => ms),
      0.5,
    ),
    percentile(hintMs, 0.5),
    percentile(hintMs, 0.95),
  ];
}
