// Works out how a puzzle with no solution, or with several, may have been copied wrongly.
import type { Task } from '../../core/task.js';
import { findConflict, findUndecided } from './diagnose.js';
import { estimateDoubts } from './doubts.js';
import type { CheckExplanation, Repair, WeightedExplanation } from './explanation.js';
import { byLikelihood, keyOf, rankExplanations } from './ranking.js';
import { findAdditions, findAlterations, lacksSeveralGivens } from './repairs.js';
import { rereadOrder, type Suspicion } from './reread.js';
import { CHANCE } from './slips/chances.js';
import { explainRepairs } from './slips/single-cells.js';
import { explainBySlips } from './slips/try-slips.js';
import { findWrongPairs, type WrongPairs } from './slips/two-wrong-givens.js';
import { type FaultyPuzzle, findSuspectLines, suspectsAmong, suspectsWhereLinesCross } from './suspects.js';
import { explainByRules } from './wrong-rules.js';

export interface Diagnosis {
  /** Each change to one cell that leaves exactly one solution, likeliest first. */
  repairs: Repair[];
  /** Each slip, of one cell or several, that leaves exactly one solution when it is undone. Likeliest first. */
  explanations: CheckExplanation[];
  /** The cells of the unconfirmed givens, in the order in which to compare them with the paper. */
  reread: number[];
  /** With no solution and no repair: the cells of a minimal set of givens that contradict each other. */
  conflict?: number[];
  /** With several solutions and no repair: the cells in which they differ. */
  undecided?: number[];
}

/** `complete` is false if the conflict may not be minimal. */
type Evidence = Pick<Diagnosis, 'conflict' | 'undecided'> & { complete?: boolean };

/** A 9×9 can have hundreds of pairs of changes that leave one solution. */
const MAX_PAIRS_LISTED = 20;

/** `solutions` are none, or two of the puzzle's. */
export function* diagnoseGivens(faulty: FaultyPuzzle, solutions: number[][]): Task<Diagnosis & Evidence> {
  const { puzzle, isSolvable, solver } = faulty;
  const isRepairable = !lacksSeveralGivens(puzzle);
  const lines = isRepairable ? yield* findSuspectLines(faulty) : [];
  const repairs = yield* findAlterations(suspectsWhereLinesCross(lines, faulty), faulty);
  if (isRepairable && isSolvable) repairs.push(...(yield* findAdditions(faulty)));
  const slips = isRepairable ? yield* explainBySlips(faulty, lines) : [];
  const rules = yield* explainByRules(faulty);
  const likely = rankExplanations(
    [...repairs.map((repair) => explainRepairs([repair], puzzle)), ...slips, ...rules],
    faulty,
  );
  const evidence: Evidence =
    repairs.length > 0 || solver.timedOut ? {} : yield* findEvidence(faulty, solutions);
  // Independent mistakes take far longer to find, so they are looked for only once no single repair is left.
  const independent =
    repairs.length > 0 || !isRepairable
      ? NO_MISTAKES
      : yield* findIndependentMistakes(faulty, evidence.conflict);
  const pairs = independent.explanations.slice(0, MAX_PAIRS_LISTED);
  return {
    repairs: byLikelihood(repairs, puzzle),
    explanations: [...likely, ...pairs.filter(isNotAmong(likely))].map(
      ({ chance, ...explanation }) => explanation,
    ),
    reread: rereadOrder(
      [...[...likely, ...independent.explanations].map(suspicionOf), ...independent.suspicions],
      faulty,
    ),
    ...evidence,
  };
}

const NO_MISTAKES: WrongPairs = { explanations: [], suspicions: [] };

function* findEvidence(faulty: FaultyPuzzle, solutions: number[][]): Task<Evidence> {
  const { puzzle, isSolvable, solver } = faulty;
  return isSolvable
    ? { undecided: yield* findUndecided(puzzle, solutions, solver) }
    : yield* findConflict(faulty);
}

function* findIndependentMistakes(faulty: FaultyPuzzle, conflict?: number[]): Task<WrongPairs> {
  const doubts = yield* estimateDoubts(faulty);
  const { explanations, suspicions } = yield* findWrongPairs(faulty, doubts, conflict);
  // A doubt of 1 counts as much as a pair whose removal leaves one solution.
  const scale = (CHANCE.wrongValue / faulty.puzzle.size) ** 2;
  const doubted = suspectsAmong(doubts.keys(), faulty).map((cell) => ({
    cells: [cell],
    chance: scale * doubts[cell] * (conflict?.includes(cell) ? 2 : 1),
  }));
  return {
    explanations: rankExplanations(explanations, faulty),
    suspicions: [...suspicions, ...doubted],
  };
}

/** Two swapped neighbours are also two wrong givens. */
function isNotAmong(others: readonly CheckExplanation[]): (explanation: CheckExplanation) => boolean {
  return (explanation) => others.every((other) => keyOf(other) !== keyOf(explanation));
}

function suspicionOf({ changes, chance }: WeightedExplanation): Suspicion {
  return { cells: changes.map(({ cell }) => cell), chance };
}
