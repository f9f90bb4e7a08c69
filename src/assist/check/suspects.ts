import { type Board, withoutCells } from '../../board/board.js';
import type { Task } from '../../core/task.js';
import { SweepGrid } from '../../logic/singles/sweep-grid.js';
import { sweepGrid } from '../../logic/singles/sweeps.js';
import type { RepeatedSolver } from '../../solve/repeated-solver.js';
import { type Line, linesOf } from './slips/slip.js';

/** A puzzle that does not have exactly one solution, with what is known about it. */
export interface FaultyPuzzle {
  puzzle: Board;
  isSolvable: boolean;
  /** Cells that the person has compared with the paper. Nothing may change them. */
  confirmed: ReadonlySet<number>;
  solver: RepeatedSolver;
}

/** Those of `cells` that hold a given which has not been confirmed. */
export function suspectsAmong(cells: Iterable<number>, { puzzle, confirmed }: FaultyPuzzle): number[] {
  return [...cells].filter((cell) => puzzle.cells[cell] && !confirmed.has(cell));
}

export interface SuspectLine extends Line {
  /** What singles make of the puzzle without this line's givens. */
  rest: SweepGrid;
}

/**
 * The rows and columns that could hold the whole fault. If singles find a contradiction without a line's givens, that
 * clears every given of the line, and every slip within it.
 */
export function* findSuspectLines(faulty: FaultyPuzzle): Task<SuspectLine[]> {
  const { puzzle, solver } = faulty;
  const lines: SuspectLine[] = [];
  for (const line of [...linesOf(puzzle, 'row'), ...linesOf(puzzle, 'column')]) {
    const suspects = suspectsAmong(line.cells, faulty);
    if (suspects.length === 0) continue;
    if (!(yield* solver.pauseIfDue())) break;
    const rest = SweepGrid.of(withoutCells(puzzle, suspects));
    sweepGrid(rest);
    if (!rest.contradicted) lines.push({ ...line, rest });
  }
  return lines;
}

/** The givens whose row and column are both among `lines`. Only these can be at fault alone. */
export function suspectsWhereLinesCross(lines: readonly Line[], faulty: FaultyPuzzle): number[] {
  const cellsOf = (kind: Line['kind']): number[] =>
    lines.flatMap((line) => (line.kind === kind ? line.cells : []));
  const inColumns = new Set(cellsOf('column'));
  return suspectsAmong(cellsOf('row'), faulty).filter((cell) => inColumns.has(cell));
}
