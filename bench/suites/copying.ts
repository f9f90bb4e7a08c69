// npm run bench -- copying FILE… [--limit N] [--seed N]
// Makes seeded copying mistakes in permuted copies of the files' puzzles, and measures how well `check` finds them.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { type Board, parseAll, solve } from 'dancing-grid';
import { type CheckResult, check } from 'dancing-grid/assist';
import { permute } from '../../src/board/permute.js';
import { Random } from '../../src/core/random.js';
import { MISTAKES, mistyped } from '../copying-mistakes.js';
import { figure, printTable } from '../measure.js';

interface Trial {
  /** Processor time of the first check. */
  ms: number;
  isInFirstThree: boolean;
  isInFirstFive: boolean;
  /** Only for wrong givens. A slip of several cells is undone by its explanation. */
  looks: number;
}

export async function run(args: string[]): Promise<void> {
  const { positionals: files, values } = parseArgs({
    args,
    allowPositionals: true,
    options: { limit: { type: 'string', default: '200' }, seed: { type: 'string', default: '1' } },
  });
  if (files.length === 0) throw new Error('Name at least one file of puzzles.');
  const rows = files.flatMap((file) => {
    const puzzles = parseAll(readFileSync(file)).slice(0, Number(values.limit));
    return (Object.keys(MISTAKES) as (keyof typeof MISTAKES)[]).map((kind, stream) => {
      const random = new Random(Number(values.seed), stream);
      const pairs = puzzles
        .map((puzzle) => permute(puzzle, random))
        .map((paper) => [paper, mistyped(paper, kind, random)]);
      // A mistake that leaves one solution gives nobody a reason to look for it.
      const noticed = pairs.filter(([, typed]) => solve(typed).status !== 'unique');
      return summary(
        `${basename(file)}: ${kind}`,
        noticed.map(([paper, typed]) => trial(paper, typed, kind.includes('wrong'))),
      );
    });
  });
  printTable(
    [
      'Mistake',
      'Puzzles',
      'Paper in first 3 explanations',
      'A mistake in first 5 of reread',
      'Median looks',
      'Median ms',
      'Worst ms',
    ],
    rows,
  );
}

function trial(paper: Board, typed: Board, countsLooks: boolean): Trial {
  const start = process.cpuUsage();
  const result = check(typed);
  const ms = process.cpuUsage(start).user / 1000;
  const readings = result.explanations.map(({ changes }) => {
    const cells = [...typed.cells];
    for (const { cell, to } of changes) cells[cell] = to;
    if (solve({ ...typed, cells }).status !== 'unique')
      throw new Error('An explanation does not leave one solution.');
    return cells.join();
  });
  return {
    ms,
    isInFirstThree: readings.slice(0, 3).includes(paper.cells.join()),
    isInFirstFive: result.reread.slice(0, 5).some((cell) => typed.cells[cell] !== paper.cells[cell]),
    looks: countsLooks ? countLooks(paper, typed, result) : Number.NaN,
  };
}

/**
 * Looks at the paper until every typed given is right, and checks again after each correction. If the puzzle becomes
 * unique with a mistake left, or nothing is left to reread, the search has failed and counts as endless.
 */
function countLooks(paper: Board, typed: Board, first: CheckResult): number {
  const cells = [...typed.cells];
  const confirmed: number[] = [];
  for (let result = first; ; result = check({ ...typed, cells }, { confirmed })) {
    const suspected = new Set(result.explanations.flatMap(({ changes }) => changes.map(({ cell }) => cell)));
    if (result.reread.length === 0) return Infinity;
    for (const cell of result.reread) {
      confirmed.push(cell);
      const wasWrong = cells[cell] !== paper.cells[cell];
      cells[cell] = paper.cells[cell];
      if (wasWrong || (result.repairs.length > 0 && suspected.has(cell))) break;
    }
    if (cells.every((value, cell) => !value || value === paper.cells[cell])) return confirmed.length;
  }
}

function summary(name: string, trials: Trial[]): string[] {
  const percent = (field: 'isInFirstThree' | 'isInFirstFive'): string =>
    `${Math.round((100 * trials.filter((trial) => trial[field]).length) / trials.length)}%`;
  const sorted = (field: 'ms' | 'looks'): number[] =>
    trials.map((trial) => trial[field]).sort((one, other) => one - other);
  const middle = trials.length >> 1;
  return [
    name,
    figure(trials.length),
    percent('isInFirstThree'),
    percent('isInFirstFive'),
    ...[sorted('looks')[middle], sorted('ms')[middle], Math.max(...sorted('ms'))].map((value) =>
      Number.isNaN(value) ? '' : figure(value),
    ),
  ];
}
