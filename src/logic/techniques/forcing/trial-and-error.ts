// The last resort, which always works: suppose a false candidate, fill in singles, try both ways wherever they
// run out, and see every case fail. Its text says that it is trial and error.
import type { Candidate } from '../../../board/board.js';
import type { Work } from '../../../core/time-slice.js';
import type { LogicGrid } from '../../grid/logic-grid.js';
import { chainRating, type Finding, type Findings, finder } from '../finding.js';
import { candidatesLeftBy, narrowestCells, type Refutation, refute } from './refutation.js';

/** A proof that splits into cases is rated as the equivalent nested chain. */
export const TRIAL_RATING = 9.5;

/** Placements to spend on one proof. For a longer one, the step relies on the solver's search. */
const BUDGET = 10_000;
/** Gives up if this many false candidates exceed the budget before one is refuted. */
const MOST_OVERRUNS = 3;
const MOST_TRIED = 12;

/** No step is rated above one whose proof overruns the budget. */
export const HIGHEST_RATING = chainRating(TRIAL_RATING, BUDGET);

export const contradiction = finder({
  techniques: ['contradiction'],
  rating: TRIAL_RATING,
  *find(grid, { solution }): Findings<'contradiction'> {
    if (!solution || grid.blanks === 0) return;
    const falseCandidates = grid
      .candidatesIn(narrowestCells(grid))
      .filter(({ cell, value }) => value !== solution[cell]);
    let best: Refutation | undefined;
    for (const [index, supposed] of falseCandidates.slice(0, MOST_TRIED).entries()) {
      if (!best && index === MOST_OVERRUNS) break;
      const proof = yield* refute(grid, supposed.cell, supposed.value, (best?.placements ?? BUDGET) - 1);
      if (!proof) continue;
      best = proof;
      yield provenFinding(supposed, proof);
    }
    if (!best) yield searchedFinding(yield* mostUsefulPlacement(grid, solution));
  },
});

export function provenFinding(supposed: Candidate, proof: Refutation): Finding<'contradiction'> {
  return {
    technique: 'contradiction',
    rating: chainRating(TRIAL_RATING, Math.min(BUDGET, proof.placements)),
    length: proof.placements,
    eliminations: [supposed],
    reasoning: () => ({
      roles: { kind: 'trial', supposed, splits: [...new Set(proof.splits)], deadEnds: proof.deadEnds },
      candidates: [supposed],
    }),
  };
}

/** The true value that leaves the fewest candidates, so that few steps have to rely on the solver's search. */
function* mostUsefulPlacement(grid: LogicGrid, solution: readonly number[]): Work<Candidate> {
  let best = { cell: 0, left: Infinity };
  for (const [cell, value] of solution.entries()) {
    if (grid.values[cell]) continue;
    const left = candidatesLeftBy(grid, cell, value);
    if (left < best.left) best = { cell, left };
    yield;
  }
  return { cell: best.cell, value: solution[best.cell] };
}

export function searchedFinding(placement: Candidate): Finding<'contradiction'> {
  return {
    technique: 'contradiction',
    rating: HIGHEST_RATING,
    placements: [placement],
    reasoning: () => ({
      roles: { kind: 'search', placement },
      candidates: [placement],
    }),
  };
}
