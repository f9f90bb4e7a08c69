import type { Board } from '../../board/board.js';
import { type Transform, transformCell } from '../../board/transforms.js';
import type { CheckExplanation, Repair, WeightedExplanation } from './explanation.js';
import { FACTOR } from './slips/chances.js';
import type { FaultyPuzzle } from './suspects.js';

/** Setters like a half turn, a mirror or a diagonal. A quarter turn implies the half turn. */
const SYMMETRIES: Transform[] = ['halfTurn', 'mirror', 'flip', 'diagonal', 'antiDiagonal'];

/**
 * Likeliest first: an extra or wrong given before a missing one; then a repair that leaves the pattern of
 * givens symmetric; then an extra given before a wrong one; then reading order.
 */
export function byLikelihood(repairs: readonly Repair[], puzzle: Board): Repair[] {
  const asymmetries = SYMMETRIES.map((transform) => unmatchedCells(puzzle, transform));
  // Filling or emptying a cell can remove one unmatched pair, and a changed digit leaves the pattern as it is.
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

/** Likeliest first. Slips that are undone by the same changes become one, under the likeliest of their names. */
export function rankExplanations(
  explanations: readonly WeightedExplanation[],
  faulty: FaultyPuzzle,
): WeightedExplanation[] {
  if (explanations.length === 0) return [];
  const byChance = (one: WeightedExplanation, other: WeightedExplanation): number =>
    other.chance - one.chance;
  const leavesSymmetry = symmetryTest(faulty.puzzle);
  const merged = new Map<string, WeightedExplanation>();
  for (const explanation of [...explanations].sort(byChance)) {
    const key = keyOf(explanation);
    const first = merged.get(key) ?? { ...explanation, chance: 0 };
    first.chance += explanation.chance;
    merged.set(key, first);
  }
  for (const explanation of merged.values()) {
    if (leavesSymmetry(explanation.changes)) explanation.chance *= FACTOR.symmetricPattern;
    explanation.chance *= FACTOR.solvedBySingles ** shareFilledBySingles(faulty, explanation.changes);
  }
  return [...merged.values()].sort(byChance);
}

/** The same for explanations that lead to the same puzzle. */
export function keyOf({ changes, rule }: Pick<CheckExplanation, 'changes' | 'rule'>): string {
  return rule === undefined
    ? String.fromCharCode(...changes.map(({ cell, to }) => cell * 32 + to))
    : `rule ${rule}`;
}

function shareFilledBySingles({ puzzle, singles }: FaultyPuzzle, changes: readonly Repair[]): number {
  const cells = [...puzzle.cells];
  for (const { cell, to } of changes) cells[cell] = to;
  const blanks = cells.reduce((count, value) => (value ? count : count + 1), 0);
  singles.fill(cells);
  return blanks === 0 ? 1 : 1 - singles.blanks / blanks;
}

/** Tells whether the pattern of givens is symmetric after some changes. */
function symmetryTest(puzzle: Board): (changes: readonly Repair[]) => boolean {
  const asymmetries = SYMMETRIES.map((transform) => ({
    transform,
    unmatched: unmatchedCells(puzzle, transform),
  }));
  return (changes) => {
    const toggled = changes.filter(({ from, to }) => !from || !to).map(({ cell }) => cell);
    return asymmetries.some(
      ({ transform, unmatched }) =>
        unmatched.length <= 2 * toggled.length &&
        [...unmatched, ...toggled].every((cell) => {
          const image = transformCell(cell, transform, puzzle.size);
          return unmatched.includes(cell) === (toggled.includes(cell) !== toggled.includes(image));
        }),
    );
  };
}

/** The cells that are blank where their image is given, or given where it is blank. */
function unmatchedCells({ size, cells }: Board, transform: Transform): number[] {
  const unmatched: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    if (!cells[cell] !== !cells[transformCell(cell, transform, size)]) unmatched.push(cell);
  }
  return unmatched;
}
