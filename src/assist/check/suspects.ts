import { type Board, withoutCells } from '../../board/board.js';
import type { Task } from '../../core/task.js';
import type { RepeatedSolver } from '../../solve/repeated-solver.js';
import type { Singles } from './singles.js';
import { type Line, linesOf } from './slips/slip.js';

/** A puzzle that does not have exactly one solution, with what is known about it. */
export interface FaultyPuzzle {
  puzzle: Board;
  isSolvable: boolean;
  /** Cells that the person has compared with the paper. Nothing may change them. */
  confirmed: ReadonlySet<number>;
  solver: RepeatedSolver;
  singles: Singles;
}

/** Those of `cells` that hold a given which has not been confirmed. */
export function suspectsAmong(cells: Iterable<number>, { puzzle, confirmed }: FaultyPuzzle): number[] {
  return [...cells].filter((cell) => puzzle.cells[cell] && !confirmed.has(cell));
}

export interface SuspectLine extends Line {
  /** The values that singles leave in each cell of the puzzle without this line's givens. */
  masks: Int32Array;
}

/**
 * The rows and columns that could hold the whole fault. If singles find a contradiction without a line's givens, that
 * clears every given of the line, and every slip within it.
 */
export function* findSuspectLines(faulty: FaultyPuzzle): Task<SuspectLine[]> {
  const { puzzle, solver, singles } = faulty;
  const lines: SuspectLine[] = [];
  for (const line of [...linesOf(puzzle, 'row'), ...linesOf(puzzle, 'column')]) {
    const suspects = suspectsAmong(line.cells, faulty);
    if (suspects.length === 0) continue;
    if (!(yield* solver.pauseIfDue())) break;
    if (singles.fill(withoutCells(puzzle, suspects).cells))
      lines.push({ ...line, masks: singles.masks.slice() });
  }
  return lines;
}

/** The givens whose row and column are both among `lines`. Only these can be at fault alone. */
export function suspectsWhereLinesCross(lines: readonly Line[], faulty: FaultyPuzzle): number[] {
  const { size, cells } = faulty.puzzle;
  const isSuspect = (kind: Line['kind'], index: number): boolean =>
    lines.some((line) => line.kind === kind && line.index === index);
  return suspectsAmong(cells.keys(), faulty).filter(
    (cell) => isSuspect('row', Math.floor(cell / size)) && isSuspect('column', cell % size),
  );
}
