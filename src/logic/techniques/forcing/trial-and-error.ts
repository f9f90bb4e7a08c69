// The last resort, which always works: suppose a false candidate, fill in singles, try both ways wherever they
// run out, and see every case fail. It is a proof, but it teaches no pattern, and it says so.
import type { Candidate } from '../../../board/board.js';
import type { Work } from '../../../core/time-slice.js';
import type { LogicGrid } from '../../grid/logic-grid.js';
import type { Words } from '../../step-text.js';
import { chainRating, type Finding, type Findings, finder, named } from '../finding.js';
import { candidatesLeftBy, narrowestCells, type Refutation, refute } from './refutation.js';

/** A proof that splits into cases is rated as the nested chain that it amounts to. */
const RATING = 9.5;

/** Placements to spend on one proof. A longer one is left to the solver, which has made it already. */
const BUDGET = 10_000;
/** Suspects are tried until this many have overrun the budget. */
const MOST_OVERRUNS = 3;
const MOST_SUSPECTS = 12;
const MOST_SPLITS_NAMED = 6;

/** No step is rated above one whose proof overruns the budget. */
export const HIGHEST_RATING = chainRating(RATING, BUDGET);

const APOLOGY = 'No pattern or chain applies here, so this is trial and error.';

export const contradiction = finder({
  techniques: named(
    'contradiction',
    'No pattern or chain applies. Suppose a candidate, and try every case that follows until each one fails.',
    'Proof by contradiction',
  ),
  rating: RATING,
  *find(grid, { solution }): Findings<'contradiction'> {
    if (!solution || grid.blanks === 0) return;
    const suspects = grid
      .candidatesIn(narrowestCells(grid))
      .filter(({ cell, value }) => value !== solution[cell]);
    let best: Refutation | undefined;
    for (const [index, suspect] of suspects.slice(0, MOST_SUSPECTS).entries()) {
      if (!best && index === MOST_OVERRUNS) break;
      const proof = yield* refute(grid, suspect.cell, suspect.value, (best?.placements ?? BUDGET) - 1);
      if (!proof) continue;
      best = proof;
      yield provenFinding(suspect, proof);
    }
    if (!best) yield searchedFinding(yield* mostFruitful(grid, solution));
  },
});

function provenFinding(suspect: Candidate, proof: Refutation): Finding<'contradiction'> {
  return {
    technique: 'contradiction',
    rating: chainRating(RATING, proof.placements),
    length: proof.placements,
    eliminations: [suspect],
    reasoning: (words) => ({
      reason: `${APOLOGY} Suppose ${words.claim(suspect)}. ${outcomeOf(proof, words)}`,
      candidates: [suspect],
    }),
  };
}

/** Where a reader must take the solver's word, it should be seldom: the true value that leaves fewest candidates. */
function* mostFruitful(grid: LogicGrid, solution: readonly number[]): Work<Candidate> {
  let best = { cell: 0, left: Infinity };
  for (const [cell, value] of solution.entries()) {
    if (grid.values[cell]) continue;
    const left = candidatesLeftBy(grid, cell, value);
    if (left < best.left) best = { cell, left };
    yield;
  }
  return { cell: best.cell, value: solution[best.cell] };
}

function searchedFinding(placement: Candidate): Finding<'contradiction'> {
  return {
    technique: 'contradiction',
    rating: HIGHEST_RATING,
    placements: [placement],
    reasoning: (words) => ({
      reason: `${APOLOGY} Suppose ${words.claim(placement, false)}. A search of every case that follows, too many to try by hand, finds no solution.`,
      candidates: [placement],
    }),
  };
}

function outcomeOf(proof: Refutation, words: Words): string {
  if (proof.splits.length === 0) return 'Filling in singles then leads to a contradiction.';
  const splits = [...new Set(proof.splits)];
  const where =
    splits.length > MOST_SPLITS_NAMED
      ? `${splits.length} cells, first ${words.cell(splits[0])}`
      : words.cells(splits);
  return `Fill in singles, and where they run out, try each candidate of a cell (${where}). All ${proof.deadEnds} cases end in a contradiction.`;
}
