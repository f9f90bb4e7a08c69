// Shows by trial and error that a position has no solution, and counts the work that this takes.
import { allValues, bitOf, countValues, lowestValue, valuesOf } from '../../../board/value-masks.js';
import type { Work } from '../../../core/time-slice.js';
import type { CandidateGrid } from '../../grid/candidate-grid.js';

export interface Refutation {
  /** Cells filled, over all cases. */
  placements: number;
  deadEnds: number;
  /** The cells whose candidates had to be tried in turn, as they were met. */
  splits: number[];
}

/** Fills singles until there are none. False if a cell runs out of values, or a value out of places. */
function fillSingles(grid: CandidateGrid, proof: { placements: number }): boolean {
  for (let before = -1; before !== proof.placements; ) {
    before = proof.placements;
    for (const { cells } of grid.geometry.houses) {
      let placed = 0;
      let once = 0;
      let twice = 0;
      for (const cell of cells) {
        if (grid.values[cell]) placed |= bitOf(grid.values[cell]);
        twice |= once & grid.candidates[cell];
        once |= grid.candidates[cell];
      }
      if ((placed | once) !== allValues(cells.length)) return false;
      for (const cell of cells) {
        if (grid.values[cell]) continue;
        const forced = grid.candidates[cell] & ~twice || grid.candidates[cell];
        if (forced === 0) return false;
        if (countValues(forced) > 1 && forced & twice) continue;
        grid.place(cell, lowestValue(forced));
        proof.placements++;
      }
    }
  }
  return true;
}

/** How many candidates remain after a placement and the singles that follow it. */
export function candidatesLeftBy(start: CandidateGrid, cell: number, value: number): number {
  const grid = start.clone();
  grid.place(cell, value);
  fillSingles(grid, { placements: 0 });
  return grid.candidates.reduce((sum, values) => sum + countValues(values), 0);
}

/** The blanks with the fewest candidates. */
export function narrowestCells({ candidates }: CandidateGrid): number[] {
  const blanks = [...candidates.keys()].filter((cell) => candidates[cell] !== 0);
  const fewest = Math.min(...blanks.map((cell) => countValues(candidates[cell])));
  return blanks.filter((cell) => countValues(candidates[cell]) === fewest);
}

/** Of the narrowest cells, the one that shares candidates with the most peers, since filling it eliminates most. */
function cellToSplit(grid: CandidateGrid): number | undefined {
  const reach = (cell: number): number =>
    grid.peers[cell].filter((peer) => grid.candidates[peer] & grid.candidates[cell]).length;
  const cells = narrowestCells(grid);
  const reaches = cells.map(reach);
  return cells[reaches.indexOf(Math.max(...reaches))];
}

/** Shows that `cell` cannot be `value` within `budget` placements, or returns nothing. */
export function* refute(
  start: CandidateGrid,
  cell: number,
  value: number,
  budget: number,
): Work<Refutation | undefined> {
  const proof: Refutation = { placements: 0, deadEnds: 0, splits: [] };
  const open = [{ from: start, cell, value }];
  for (let next = open.pop(); next; next = open.pop()) {
    const grid = next.from.clone();
    grid.place(next.cell, next.value);
    proof.placements++;
    if (fillSingles(grid, proof)) {
      const split = cellToSplit(grid);
      if (split === undefined) return undefined;
      proof.splits.push(split);
      for (const value of valuesOf(grid.candidates[split])) open.push({ from: grid, cell: split, value });
    } else proof.deadEnds++;
    if (proof.placements > budget) return undefined;
    yield;
  }
  return proof;
}
