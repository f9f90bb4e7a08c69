import type { Board } from '../../board/board.js';
import { type Transform, transformCell } from '../../board/transforms.js';
import type { Repair } from './repairs.js';

/** Setters like a half turn, a mirror or a diagonal. A quarter turn implies the half turn. */
const SYMMETRIES: Transform[] = ['halfTurn', 'mirror', 'flip', 'diagonal', 'antiDiagonal'];

/**
 * Likeliest first: an extra or wrong given before a missing one; then a repair that leaves the pattern of
 * givens symmetric; then an extra given before a wrong one; then reading order.
 */
export function byLikelihood(repairs: readonly Repair[], puzzle: Board): Repair[] {
  const asymmetries = SYMMETRIES.map((transform) => unmatchedCells(puzzle, transform));
  // Filling or emptying a cell removes one unmatched pair, and a changed digit leaves the pattern as it is.
  const leavesSymmetry = ({ cell, from, to }: Repair): boolean =>
    asymmetries.some((cells) =>
      from && to ? cells.length === 0 : cells.length === 2 && cells.includes(cell),
    );
  const rank = (repair: Repair): number =>
    (repair.from ? 0 : 4) + (leavesSymmetry(repair) ? 0 : 2) + (repair.to ? 1 : 0);
  return [...repairs].sort(
    (one, other) => rank(one) - rank(other) || one.cell - other.cell || one.to - other.to,
  );
}

/** The cells that are blank where their image is given, or given where it is blank. */
function unmatchedCells({ size, cells }: Board, transform: Transform): number[] {
  return [...cells.keys()].filter((cell) => !cells[cell] !== !cells[transformCell(cell, transform, size)]);
}
