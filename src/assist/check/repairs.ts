import type { Board, Candidate } from '../../board/board.js';
import { isVariant, withValue } from '../../board/board.js';

import { fewestGivens } from '../../board/fewest-givens.js';
import { valuesOf } from '../../board/value-masks.js';
import type { Task } from '../../core/task.js';
import type { RepeatedSolver } from '../../solve/repeated-solver.js';
import { findVariantClashes } from '../../variants/broken-rules.js';
import type { Repair } from './explanation.js';
import type { Singles } from './singles.js';
import type { FaultyPuzzle } from './suspects.js';

/** With no more solutions than this, listing them all is cheaper than asking about each candidate. */
const FEW_SOLUTIONS = 64;

/** Each of the `suspects` that can be changed or emptied to make a puzzle with no solution, or several, unique. */
export function* findAlterations(
  suspects: readonly number[],
  { puzzle, isSolvable, solver, singles }: FaultyPuzzle,
): Task<Repair[]> {
  const clashes = findVariantClashes(puzzle);
  const repairs: Repair[] = [];
  for (const cell of suspects) {
    const from = puzzle.cells[cell];
    if (clashes.some((clash) => !clash.cells.includes(cell))) continue;
    if (!(yield* solver.pauseIfDue())) break;
    const emptied = withValue(puzzle, cell, 0);
    const { solutions, exhausted } = yield* solver.solve(emptied, 2, [{ cell, value: from }]);
    if (exhausted && solutions.length === 1 && !isSolvable) repairs.push({ cell, from, to: 0 });
    const uses = new CandidateUses(puzzle.size, solutions);
    const alternatives = exhausted
      ? solutions.map((solution) => ({ cell, value: solution[cell] }))
      : candidatesOf(emptied, [cell], singles);
    const others = alternatives.filter(({ value }) => value !== from);
    const sole = exhausted ? uses.sole(others) : yield* soleAmong(others, emptied, uses, solver);
    repairs.push(...sole.map(({ value }) => ({ cell, from, to: value })));
  }
  return repairs;
}

/** Every given that can be added to make a puzzle with several solutions unique. */
export function* findAdditions({ puzzle, confirmed, solver, singles }: FaultyPuzzle): Task<Repair[]> {
  const { solutions, exhausted } = yield* solver.solve(puzzle, FEW_SOLUTIONS);
  const uses = new CandidateUses(puzzle.size, solutions);
  const candidates = candidatesOf(
    puzzle,
    [...puzzle.cells.keys()].filter((cell) => !puzzle.cells[cell] && !confirmed.has(cell)),
    singles,
  );
  const sole = exhausted ? uses.sole(candidates) : yield* soleAmong(candidates, puzzle, uses, solver);
  return sole.map(({ cell, value }) => ({ cell, from: 0, to: value }));
}

/**
 * Whether the puzzle lacks more than one given, which saves thousands of searches on a sparse grid. Two values
 * that no given uses can swap places in any solution, and one new given cannot stop that when three are unused.
 */
export function lacksSeveralGivens(puzzle: Board): boolean {
  // Both bounds hold only for classic rules.
  if (isVariant(puzzle)) return false;
  const { cells, size } = puzzle;
  const givens = cells.filter(Boolean);
  return new Set(givens).size < size - 2 || givens.length + 1 < fewestGivens(puzzle);
}

/** The candidates that exactly one solution of `board` uses. Each answer rules out many others at once. */
function* soleAmong(
  candidates: Candidate[],
  board: Board,
  uses: CandidateUses,
  solver: RepeatedSolver,
): Task<Candidate[]> {
  const sole: Candidate[] = [];
  for (const candidate of candidates) {
    if (uses.isShared(candidate)) continue;
    if (!(yield* solver.pauseIfDue())) break;
    const { solutions, exhausted } = yield* solver.solve(
      withValue(board, candidate.cell, candidate.value),
      2,
    );
    if (exhausted && solutions.length === 1) sole.push(candidate);
    for (const solution of solutions) uses.add(solution);
  }
  return sole;
}

/** `cells` are blanks of the board. */
function candidatesOf(board: Board, cells: number[], singles: Singles): Candidate[] {
  if (!singles.fill(board.cells)) return [];
  return cells.flatMap((cell) => valuesOf(singles.masks[cell]).map((value) => ({ cell, value })));
}

/** For each candidate, whether none, one or several of the solutions seen so far use it. */
class CandidateUses {
  readonly #size: number;
  readonly #uses: Uint8Array;
  readonly #seen = new Set<string>();

  constructor(size: number, solutions: number[][]) {
    this.#size = size;
    this.#uses = new Uint8Array(size ** 3);
    for (const solution of solutions) this.add(solution);
  }

  add(solution: number[]): void {
    const key = String.fromCharCode(...solution);
    if (this.#seen.has(key)) return;
    this.#seen.add(key);
    for (let cell = 0; cell < solution.length; cell++) {
      const index = cell * this.#size + solution[cell] - 1;
      if (this.#uses[index] < 2) this.#uses[index]++;
    }
  }

  isShared(candidate: Candidate): boolean {
    return this.#usesOf(candidate) > 1;
  }

  sole(candidates: Candidate[]): Candidate[] {
    return candidates.filter((candidate) => this.#usesOf(candidate) === 1);
  }

  #usesOf({ cell, value }: Candidate): number {
    return this.#uses[cell * this.#size + value - 1];
  }
}
