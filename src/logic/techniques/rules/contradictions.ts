// The last resorts for a variant. First: suppose a candidate, and follow it to a dead end that a reader can check.
// Failing that, trial and error, as for a classic puzzle but with the rules.

import type { Candidate } from '../../../board/board.js';
import { bitOf, countValues, maskOf, valuesOf } from '../../../board/value-masks.js';
import type { Work } from '../../../core/time-slice.js';
import type { LogicGrid } from '../../grid/logic-grid.js';
import type { CellValues } from '../../roles.js';
import type { Source } from '../../rule-roles.js';
import { chainRating, type Finding, type Findings, finder, type Reasoning } from '../finding.js';
import { DYNAMIC_RATING } from '../forcing/forcing-chains.js';
import type { Refutation } from '../forcing/refutation.js';
import { provenFinding, searchedFinding, TRIAL_RATING } from '../forcing/trial-and-error.js';
import { deadEndOf, narrowingsOf, neededRemovals } from './needed-removals.js';
import { type Failure, Trial } from './trial.js';

const RATING = 7.5;
/** With more consequences than this, it is named and rated as the dynamic forcing chain that it is. */
const LONGEST_SHORT = 12;
/** Every candidate is followed a little way before any is followed further. */
const ROUNDS = [2, 5, Infinity];
/** The search ends after this many dead ends. */
const ENOUGH_FOUND = 8;
/** A step's first and last sentences take about as long to read as this many removals. */
const OPENING_LENGTH = 4;
/** Limits on `Trial.work`, for one proof by cases and for all the attempts of one step. */
const PROOF_WORK = 100_000;
const STEP_WORK = 400_000;

/** Those of the cells with the fewest candidates come first, since removing one of them tells most. */
function falseCandidates(grid: LogicGrid, solution: readonly number[] | undefined): Candidate[] {
  const cells = [...grid.candidates.keys()].sort(
    (a, b) => countValues(grid.candidates[a]) - countValues(grid.candidates[b]),
  );
  return grid.candidatesIn(cells).filter(({ cell, value }) => value !== solution?.[cell]);
}

function rulesOf(source: Source): number[] {
  return 'rule' in source ? [source.rule] : source.rules;
}

function reasoningOf(grid: LogicGrid, supposed: CellValues, rounds: number): Reasoning & { length: number } {
  const trial = new Trial(grid);
  trial.suppose(supposed.cell, maskOf(supposed.values), rounds);
  const failure = trial.failure as Failure;
  const consequences = narrowingsOf(grid, neededRemovals(trial, failure, true));
  const deadEnd = deadEndOf(grid, failure);
  const held = consequences.filter(({ holds }) => holds);
  const lastCells =
    'propagator' in failure ? failure.propagator.cells : 'cell' in failure ? [failure.cell] : [];
  return {
    length: consequences.length,
    roles: { kind: 'short-contradiction', supposed, consequences, deadEnd },
    candidates: [supposed, ...held].flatMap(({ cell, values }) => values.map((value) => ({ cell, value }))),
    cells: [supposed.cell, ...consequences.map(({ cell }) => cell), ...lastCells],
    houses: 'house' in failure ? [failure.house] : [],
    rules: [...consequences.map(({ grounds }) => grounds), deadEnd].flatMap((reason) =>
      reason?.kind === 'rule' ? rulesOf(reason.source) : [],
    ),
  };
}

/** That a cell has one of a set of values, and the number of removals that it takes to refute that. */
interface Refuted {
  cell: number;
  values: number;
  length: number;
}

function refuted(trial: Trial, cell: number, values: number, rounds: number): Refuted | undefined {
  trial.suppose(cell, values, rounds);
  const found = trial.failure && { cell, values, length: neededRemovals(trial, trial.failure, false).length };
  trial.undo(0);
  return found;
}

/** One argument often refutes several values at once, such as all the low ones. */
function widened(trial: Trial, start: Refuted, rounds: number): Refuted {
  const { cell, values } = start;
  return valuesOf(trial.options[cell] & ~values).reduce((best, value) => {
    const wider = best.values | bitOf(value);
    return (wider !== trial.options[cell] && refuted(trial, cell, wider, rounds)) || best;
  }, start);
}

function* refutedAmong(trial: Trial, candidates: readonly Candidate[], rounds: number): Work<Refuted[]> {
  const found: Refuted[] = [];
  for (const { cell, value } of candidates) {
    if (found.some((known) => known.cell === cell && known.values & bitOf(value))) continue;
    const first = refuted(trial, cell, bitOf(value), rounds);
    if (first && found.push(widened(trial, first, rounds)) === ENOUGH_FOUND) break;
    yield;
  }
  return found;
}

/** Of the nearest dead ends, finds the one that leads to most for its length. */
export const shortContradiction = finder({
  techniques: ['short-contradiction', 'dynamic-forcing-chains'],
  rating: RATING,
  *find(grid, { solution }): Findings<'short-contradiction' | 'dynamic-forcing-chains'> {
    const trial = new Trial(grid);
    const candidates = falseCandidates(grid, solution);
    for (const rounds of ROUNDS) {
      const found = yield* refutedAmong(trial, candidates, rounds);
      if (found.length === 0) continue;
      const scores = found.map(
        ({ cell, values, length }) => trial.effectOf(cell, ~values) / (length + OPENING_LENGTH),
      );
      const { cell, values } = found[scores.indexOf(Math.max(...scores))];
      const { length, ...reasoning } = reasoningOf(grid, { cell, values: valuesOf(values) }, rounds);
      return yield {
        technique: length > LONGEST_SHORT ? 'dynamic-forcing-chains' : 'short-contradiction',
        rating: chainRating(length > LONGEST_SHORT ? DYNAMIC_RATING : RATING, 2 * length + 2),
        eliminations: grid.candidatesIn([cell], values),
        reasoning: () => reasoning,
      };
    }
  },
});

/** The open cell with the fewest options, and among those the one in most constraints. */
function cellToSplit({ options, grid }: Trial): number | undefined {
  let best: number | undefined;
  let bestScore = Infinity;
  options.forEach((mask, cell) => {
    const score = countValues(mask) - 1 + 1 / (2 + (grid.ruleset?.propagatorsOf[cell].length ?? 0));
    if (score > 1 && score < bestScore) [best, bestScore] = [cell, score];
  });
  return best;
}

/** Whether every case under a supposition fails before the trial's work reaches `workLimit`. */
function* refutes(
  trial: Trial,
  { cell, value }: Candidate,
  proof: Refutation,
  workLimit: number,
): Work<boolean> {
  const start = trial.log.length;
  let isRefuted = trial.suppose(cell, bitOf(value));
  proof.placements += trial.log.slice(start).filter(({ cause }) => !('peer' in cause)).length;
  yield;
  const split = isRefuted || trial.work > workLimit ? undefined : cellToSplit(trial);
  if (isRefuted) proof.deadEnds++;
  if (split !== undefined) {
    proof.splits.push(split);
    for (const next of valuesOf(trial.options[split])) {
      isRefuted = yield* refutes(trial, { cell: split, value: next }, proof, workLimit);
      if (!isRefuted) break;
    }
  }
  trial.undo(start);
  return isRefuted;
}

/** The true value that removes most candidates, so that few steps have to rely on the solver's search. */
function* mostUsefulPlacement(trial: Trial, solution: readonly number[]): Work<Candidate> {
  let best = { cell: 0, removed: -1 };
  for (const [cell, value] of solution.entries()) {
    if (trial.grid.values[cell]) continue;
    const removed = trial.effectOf(cell, bitOf(value));
    if (removed > best.removed) best = { cell, removed };
    yield;
  }
  return { cell: best.cell, value: solution[best.cell] };
}

export const trialWithRules = finder({
  techniques: ['contradiction'],
  rating: TRIAL_RATING,
  *find(grid, { solution }): Generator<Finding<'contradiction'> | undefined> {
    if (!solution || grid.blanks === 0) return;
    const trial = new Trial(grid);
    for (const supposed of falseCandidates(grid, solution)) {
      if (trial.work > STEP_WORK) break;
      const proof: Refutation = { placements: 0, deadEnds: 0, splits: [] };
      if (yield* refutes(trial, supposed, proof, trial.work + PROOF_WORK))
        return yield provenFinding(supposed, proof);
    }
    yield searchedFinding(yield* mostUsefulPlacement(trial, solution));
  },
});
