import type { Board } from '../../board/board.js';
import { geometryOf } from '../../board/houses.js';
import { allValues, bitOf, withoutLowest } from '../../board/value-masks.js';

/**
 * The blanks, in sets that do not affect each other: cells of different sets never share both a house and a
 * candidate. Cells that are left with one candidate are in no set. The puzzle has a solution.
 */
export function independentParts(board: Board): Set<number>[] {
  const { houses, housesOf } = geometryOf(board);
  const peersOf = (cell: number): number[] => housesOf[cell].flatMap((house) => houses[house].cells);
  const candidates = board.cells.map((value) => (value ? bitOf(value) : allValues(board.size)));
  const isSolved = (cell: number): boolean => !withoutLowest(candidates[cell]);

  // A loop over a set also visits what is added meanwhile.
  const seen = new Set([...candidates.keys()].filter(isSolved));
  for (const cell of seen) {
    for (const peer of peersOf(cell)) {
      if (peer !== cell) candidates[peer] &= ~candidates[cell];
      if (isSolved(peer)) seen.add(peer);
    }
  }

  const parts: Set<number>[] = [];
  for (const first of candidates.keys()) {
    if (seen.has(first)) continue;
    const part = new Set([first]);
    for (const cell of part) {
      seen.add(cell);
      for (const peer of peersOf(cell)) if (candidates[peer] & candidates[cell]) part.add(peer);
    }
    parts.push(part);
  }
  return parts;
}
