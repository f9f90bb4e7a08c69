// npm run bench -- assist FILE… [--limit N] [--timeout SECONDS]
// Times `prove` on each puzzle of the files (one a line, each with one solution), and `check` on each after
// one of its cells is made wrong in each of three ways.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { type Board, parseAll, solve } from 'dancing-grid';
import { check, prove, type Repair, saveTree } from 'dancing-grid/assist';
import { findClashes } from '../../src/board/clashes.js';
import { Random } from '../../src/core/random.js';
import { figure, printTable } from '../measure.js';
import { replayProof } from '../proof-checker.js';

interface Trial {
  ms: number;
  finished: boolean;
  /** The nodes of a proof, or the suspects of a check. */
  size: number;
}

const FAULT_KINDS = ['extra', 'wrong', 'dropped'] as const;

export async function run(args: string[]): Promise<void> {
  const { positionals: files, values } = parseArgs({
    args,
    allowPositionals: true,
    options: { limit: { type: 'string', default: '200' }, timeout: { type: 'string', default: '10' } },
  });
  if (files.length === 0) throw new Error('Name at least one file of puzzles.');
  const timeoutMs = Number(values.timeout) * 1000;
  const rows = files.flatMap((file) => {
    const puzzles = parseAll(readFileSync(file)).slice(0, Number(values.limit));
    const random = new Random(1);
    return [
      summary(
        `${basename(file)}: prove`,
        puzzles.map((puzzle) => timeProve(puzzle, timeoutMs)),
      ),
      ...FAULT_KINDS.map((kind) =>
        summary(
          `${basename(file)}: check, ${kind} given`,
          puzzles.map((puzzle) => timeCheck(puzzle, faultOf(kind, puzzle, random), timeoutMs)),
        ),
      ),
    ];
  });
  printTable(['Call', 'Puzzles', 'Unfinished', 'Median ms', 'Worst ms', 'Most nodes or suspects'], rows);
}

function timeProve(puzzle: Board, timeoutMs: number): Trial {
  const start = performance.now();
  const { status, tree } = prove(puzzle, { timeoutMs });
  const ms = performance.now() - start;
  if (status !== 'gave-up') {
    const { exhaustive, solutions } = replayProof(saveTree(tree));
    if (!exhaustive || solutions.length !== 1) throw new Error('A proof does not hold.');
  }
  return { ms, finished: status !== 'gave-up', size: tree.nodes.length };
}

/** A random fault, as the repair that undoes it. */
function faultOf(kind: (typeof FAULT_KINDS)[number], puzzle: Board, random: Random): Repair {
  const { cells, size } = puzzle;
  const choices = [...cells.keys()].filter((cell) => !cells[cell] === (kind === 'extra'));
  const cell = choices[random.below(choices.length)];
  // Faults that clash are left out where possible, since they are by far the easiest to find.
  const values = random
    .shuffle(Array.from({ length: size }, (_, index) => index + 1))
    .filter((value) => value !== cells[cell]);
  const clashes = (value: number): boolean => findClashes(withValue(puzzle, cell, value)).length > 0;
  return {
    cell,
    from: kind === 'dropped' ? 0 : (values.find((value) => !clashes(value)) ?? values[0]),
    to: cells[cell],
  };
}

function timeCheck(puzzle: Board, { cell, from, to }: Repair, timeoutMs: number): Trial {
  const faulty = withValue(puzzle, cell, from);
  const start = performance.now();
  const { status, repairs, complete } = check(faulty, { timeoutMs });
  const ms = performance.now() - start;
  if (
    complete &&
    status !== 'unique' &&
    !repairs.some((repair) => repair.cell === cell && repair.to === to)
  ) {
    throw new Error('The true repair is not listed.');
  }
  if (repairs.some((repair) => solve(withValue(faulty, repair.cell, repair.to)).status !== 'unique')) {
    throw new Error('A repair does not leave one solution.');
  }
  return { ms, finished: complete, size: repairs.length };
}

function withValue(board: Board, cell: number, value: number): Board {
  return { ...board, cells: board.cells.with(cell, value) };
}

function summary(name: string, trials: Trial[]): string[] {
  const times = trials.map((trial) => trial.ms).sort((one, other) => one - other);
  const unfinished = trials.filter((trial) => !trial.finished).length;
  const largest = Math.max(...trials.map((trial) => trial.size));
  return [
    name,
    ...[trials.length, unfinished, times[times.length >> 1], Math.max(...times), largest].map(figure),
  ];
}
