import type { Candidate } from '../../board/board.js';
import { bitOf } from '../../board/value-masks.js';
import type { Cause } from '../../logic/grid/contradiction.js';
import type { SweepGrid } from '../../logic/singles/sweep-grid.js';

/**
 * Keeps only the singles that are needed to get from `grid` to a contradiction. Sweeps place every single
 * they can, and most of those play no part in it.
 */
export function neededSingles(cause: Cause, grid: SweepGrid, singles: readonly Candidate[]): Candidate[] {
  const scratch = grid.clone();
  const reachesCause = (path: Candidate[]): boolean => {
    scratch.copy(grid);
    for (const single of path) {
      if (!isSingle(scratch, single)) return false;
      scratch.place(single.cell, single.value);
    }
    return hasCause(scratch, cause);
  };
  let needed = [...singles];
  for (let index = needed.length - 1; index >= 0; index--) {
    const without = needed.filter((_, other) => other !== index);
    if (reachesCause(without)) needed = without;
  }
  return needed;
}

function isSingle(grid: SweepGrid, { cell, value }: Candidate): boolean {
  if (grid.candidates[cell] === bitOf(value)) return true;
  return grid.geometry.housesOf[cell].some((house) => grid.countPlaces(house, value) === 1);
}

function hasCause(grid: SweepGrid, cause: Cause): boolean {
  if (cause.kind === 'clash') return true;
  if (cause.kind === 'no-candidate' && cause.rule !== undefined) return grid.failed?.rule === cause.rule;
  if (cause.kind === 'no-candidate') return grid.candidates[cause.cell] === 0;
  const { kind, index } = cause.house;
  const house = grid.geometry.houses.findIndex((house) => house.kind === kind && house.index === index);
  return grid.countPlaces(house, cause.value) === 0;
}
