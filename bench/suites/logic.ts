// npm run bench -- logic RATED [FILE…] [--every N]
// RATED has lines of `hash puzzle rating`. Times `rate` on it and compares the ratings. Then explains it and each
// other file (a puzzle a line), checks every step against the solution, and times a hint before every step.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { solve } from 'dancing-grid';
import { applyStep, explain, hint, parsePosition, rate } from 'dancing-grid/assist';
import { agreementOf, readRated } from '../agreement.js';
import { figure, printTable } from '../measure.js';

type Rated = ReturnType<typeof readRated>;

export async function run(args: string[]): Promise<void> {
  const { positionals, values } = parseArgs({
    args,
    allowPositionals: true,
    options: { every: { type: 'string', default: '1' } },
  });
  if (positionals.length === 0) throw new Error('Name a file of rated puzzles.');
  const [ratedLines, ...others] = positionals.map((file) =>
    readFileSync(file, 'utf8')
      .trim()
      .split(/\r?\n/)
      .filter((_, index) => index % Number(values.every) === 0),
  );
  const rated = ratedLines.map(readRated);
  compareRatings(rated);
  printTable(
    ['File', 'Puzzles', 'Steps', 'Wrong', 'Hint median ms', '95th percentile', '99th percentile'],
    [rated.map(({ puzzle }) => puzzle), ...others].map((puzzles, index) => [
      basename(positionals[index]),
      ...followHints(puzzles),
    ]),
  );
}

function compareRatings(rated: readonly Rated[]): void {
  const start = process.cpuUsage();
  const results = rated.map((each) => {
    const result = rate(each.puzzle);
    if (result.status !== 'unique') throw new Error(`${each.puzzle} has no rating: ${result.status}.`);
    return { ...each, ours: result.rating };
  });
  const { user, system } = process.cpuUsage(start);
  console.log(`rate: ${figure((rated.length * 1e6) / (user + system))} puzzles per CPU second\n`);
  const parts = {
    All: results,
    'Tuned on': results.filter(({ tunedOn }) => tunedOn),
    'Held out': results.filter(({ tunedOn }) => !tunedOn),
  };
  printTable(
    ['Part', 'Puzzles', 'Same level', 'Within 0.3', 'Exact', 'Rank correlation'],
    Object.entries(parts).map(([name, part]) => {
      const { sameLevel, near, exact, correlation } = agreementOf(
        part.map(({ ours }) => ours),
        part.map(({ rating }) => rating),
      );
      const percents = [sameLevel, near, exact].map((share) => `${(100 * share).toFixed(1)}%`);
      return [name, String(part.length), ...percents, correlation.toFixed(4)];
    }),
  );
}

function followHints(puzzles: readonly string[]): string[] {
  const times: number[] = [];
  let wrong = 0;
  for (const puzzle of puzzles) {
    const solved = solve(puzzle);
    if (solved.status !== 'unique') throw new Error(`${puzzle} is ${solved.status}.`);
    const { cells } = solved.solution;
    let position = parsePosition(puzzle);
    for (const step of explain(puzzle).steps) {
      const start = performance.now();
      const { step: hinted } = hint(position);
      times.push(performance.now() - start);
      if (hinted?.text !== step.text) throw new Error(`A hint for ${puzzle} differs from its explanation.`);
      wrong += step.placements.filter(({ cell, value }) => cells[cell] !== value).length;
      wrong += step.eliminations.filter(({ cell, value }) => cells[cell] === value).length;
      position = applyStep(position, step);
    }
    if (cells.some((_, cell) => !position.givens.cells[cell] && !position.entries[cell])) {
      throw new Error(`The explanation of ${puzzle} ends before the grid is full.`);
    }
  }
  times.sort((a, b) => a - b);
  const percentiles = [0.5, 0.95, 0.99].map((share) => figure(times[Math.floor(share * times.length)]));
  return [String(puzzles.length), String(times.length), String(wrong), ...percentiles];
}
