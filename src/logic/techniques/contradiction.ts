// The last resort, which always works: suppose a false candidate, fill in singles, try both ways wherever they
// run out, and see every case fail. It is a proof, but it teaches no pattern, and it says so.
import type { Candidate } from '../../board/board.js';
import { chainRating, type Finding, type Findings, finder, named } from '../finding.js';
import type { LogicGrid } from '../grid.js';
import { narrowestCells, type Refutation, refute } from '../refutation.js';
import type { Words } from '../words.js';

/** A proof that splits into cases is rated as the nested chain that it amounts to. */
const RATING = 9.5;

/** Placements to spend on each of the suspects. A longer proof is left to the solver, which has made it already. */
const BUDGET = 10_000;
const MOST_SUSPECTS = 12;
const MOST_SPLITS_NAMED = 6;

export const contradiction = finder({
  techniques: named(
    'contradiction',
    'No pattern or chain applies. Suppose a candidate, and try every case that follows until each one fails.',
    'Proof by contradiction',
  ),
  rating: RATING,
  *find(grid, { solution }): Findings<'contradiction'> {
    if (!solution) return;
    const suspects = grid
      .candidatesIn(narrowestCells(grid))
      .filter(({ cell, value }) => value !== solution[cell]);
    let best: { suspect: Candidate; proof?: Refutation } = { suspect: suspects[0] };
    for (const suspect of suspects.slice(0, MOST_SUSPECTS)) {
      const proof = yield* refute(grid, suspect.cell, suspect.value, (best.proof?.placements ?? BUDGET) - 1);
      if (proof) best = { suspect, proof };
    }
    if (best.suspect) yield findingOf(grid, best.suspect, best.proof);
  },
});

function findingOf(
  grid: LogicGrid,
  suspect: Candidate,
  proof: Refutation | undefined,
): Finding<'contradiction'> {
  return {
    technique: 'contradiction',
    rating: chainRating(RATING, proof?.placements ?? BUDGET),
    eliminations: [suspect],
    account: (words) => ({
      reason: `No pattern or chain applies here, so this is trial and error. Suppose ${words.claim(suspect)}. ${outcomeOf(proof, words)}`,
      candidates: grid.candidatesIn([suspect.cell]),
    }),
  };
}

function outcomeOf(proof: Refutation | undefined, words: Words): string {
  if (!proof) return 'A search of every case that follows, too many to try by hand, finds no solution.';
  if (proof.splits.length === 0) return 'Filling in singles then leads to a contradiction.';
  const splits = [...new Set(proof.splits)];
  const where =
    splits.length > MOST_SPLITS_NAMED
      ? `${splits.length} cells, first ${words.cell(splits[0])}`
      : words.cells(splits);
  return `Fill in singles, and where they run out, try each candidate of a cell (${where}). All ${proof.deadEnds} cases end in a contradiction.`;
}
