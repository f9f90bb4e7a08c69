import { type FaultyPuzzle, suspectsAmong } from './suspects.js';

/** Cells that may all be wrong together, and the chance that they are. */
export interface Suspicion {
  cells: readonly number[];
  chance: number;
}

/**
 * The unconfirmed givens, in the order that finds a mistake in the fewest looks. A person goes on to the next cell only
 * if the last was right, so the suspicions that involve an earlier cell no longer count for the later ones.
 */
export function rereadOrder(suspicions: readonly Suspicion[], faulty: FaultyPuzzle): number[] {
  const left = new Set(suspectsAmong(faulty.puzzle.cells.keys(), faulty));
  const order: number[] = [];
  let open = suspicions.filter(({ cells }) => cells.some((cell) => left.has(cell)));
  while (open.length > 0) {
    const chances = new Float64Array(faulty.puzzle.cells.length);
    for (const { cells, chance } of open) for (const cell of cells) chances[cell] += chance;
    const next = [...left].reduce((best, cell) => (chances[cell] > chances[best] ? cell : best));
    order.push(next);
    left.delete(next);
    open = open.filter(({ cells }) => !cells.includes(next) && cells.some((cell) => left.has(cell)));
  }
  return [...order, ...left];
}
