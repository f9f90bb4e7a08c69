// A SAT solver, such as CaDiCaL or Kissat, as a Sudoku solver: a variable for each candidate that the givens leave,
// a clause for each cell and for each value of each house, and pairwise at-most-one clauses.
import { spawnSync } from 'node:child_process';
import type { Board, Candidate } from '../src/board/board.js';
import { geometryOf, peersOf } from '../src/board/houses.js';

export interface SatResult {
  /** Absent if there is no solution. */
  cells?: number[];
  /** Processor time of the whole process. */
  seconds: number;
}

const SATISFIABLE = 10;
const UNSATISFIABLE = 20;

function candidatesOf(board: Board): Candidate[] {
  const values = Array.from({ length: board.size }, (_, index) => index + 1);
  return peersOf(geometryOf(board)).flatMap((peers, cell) =>
    values
      .filter((value) => !board.cells[cell] && peers.every((peer) => board.cells[peer] !== value))
      .map((value) => ({ cell, value })),
  );
}

function clausesOf(board: Board, candidates: Candidate[]): number[][] {
  const { housesOf } = geometryOf(board);
  const groups = new Map<string, number[]>();
  for (const [index, { cell, value }] of candidates.entries()) {
    for (const name of [`${cell}`, ...housesOf[cell].map((house) => `${value} in ${house}`)]) {
      groups.set(name, [...(groups.get(name) ?? []), index + 1]);
    }
  }
  return [...groups.values()].flatMap((group) => [
    group,
    ...group.flatMap((first, index) => group.slice(index + 1).map((second) => [-first, -second])),
  ]);
}

/** A solution of `board` other than `known`. */
export function askSatSolver(program: string, board: Board, known?: readonly number[]): SatResult {
  const candidates = candidatesOf(board);
  const clauses = clausesOf(board, candidates);
  if (known)
    clauses.push(candidates.flatMap(({ cell, value }, index) => (known[cell] === value ? ~index : [])));
  const lines = clauses.map((clause) => `${clause.join(' ')} 0\n`);
  const input = `p cnf ${candidates.length} ${clauses.length}\n${lines.join('')}`;
  const { status, stdout, stderr } = spawnSync('bash', ['-c', 'TIMEFORMAT="%U %S"; time "$0" -q', program], {
    input,
    encoding: 'utf8',
  });
  if (status !== SATISFIABLE && status !== UNSATISFIABLE) throw new Error(`${program} failed: ${stderr}`);
  const [user, system] = stderr.split(' ').map(Number);
  if (status === UNSATISFIABLE) return { seconds: user + system };

  const cells = [...board.cells];
  for (const [variable] of stdout.matchAll(/(?<= )[1-9]\d*/g)) {
    const { cell, value } = candidates[Number(variable) - 1];
    cells[cell] = value;
  }
  return { cells, seconds: user + system };
}
