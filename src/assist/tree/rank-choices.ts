import type { Candidate } from '../../board/board.js';
import type { Task } from '../../core/task.js';
import type { TimeSlice } from '../../core/time-slice.js';
import type { SweepGrid } from '../../logic/singles/sweep-grid.js';
import { sweepGrid } from '../../logic/singles/sweeps.js';
import type { Assumption } from './choices.js';

/** A place to branch: a cell and its candidates, or a value and its places in a house. */
export interface Branch {
  /** Exactly one is true, if the position has a solution. */
  options: Assumption[];
  /** For each option, how many cells it and its sweeps would fill. A contradiction counts as filling every blank. */
  settles: number[];
}

/** Places a candidate in `grid` and sweeps. Changes `grid`, and returns it. */
export function assumeIn(grid: SweepGrid, { cell, value }: Candidate): SweepGrid {
  grid.place(cell, value);
  sweepGrid(grid);
  return grid;
}

export function isSolvedOrRefuted(grid: SweepGrid): boolean {
  return grid.contradicted || grid.blanks === 0;
}

/** Tries every option of `choices`, and puts first those that fill most cells. Stops early if time runs out. */
export function* rankChoices(grid: SweepGrid, choices: Assumption[][], timeSlice: TimeSlice): Task<Branch[]> {
  const scratch = grid.clone();
  // A candidate belongs to four choices, but is tried only once.
  const known = new Map<number, number>();
  const settledBy = (option: Candidate): number => {
    const key = option.cell * grid.geometry.size + option.value;
    let settled = known.get(key);
    if (settled === undefined) {
      assumeIn(scratch.copy(grid), option);
      settled = scratch.contradicted ? grid.blanks : grid.blanks - scratch.blanks;
      known.set(key, settled);
    }
    return settled;
  };
  const branches: Branch[] = [];
  for (const options of choices) {
    if (!(yield* timeSlice.pauseIfDue())) break;
    branches.push({ options, settles: options.map(settledBy) });
  }
  return branches.sort((one, other) => score(other) - score(one));
}

/** A product, since a choice is of little use unless every option fills some cells. */
function score({ settles }: Branch): number {
  return settles.reduce((product, settled) => product * settled, 1);
}
