// Looks for two givens that are both wrong, by removing pairs of givens and solving what is left.
import { withoutCells, withValue } from '../../../board/board.js';
import type { Task } from '../../../core/task.js';
import { RepeatedSolver } from '../../../solve/repeated-solver.js';
import { restartingEngineFor } from '../../../variants/solve/restarting-engine.js';
import type { Repair, WeightedExplanation } from '../explanation.js';
import type { Suspicion } from '../reread.js';
import { StepLimit } from '../step-limit.js';
import { type FaultyPuzzle, suspectsAmong } from '../suspects.js';
import { CHANCE } from './chances.js';
import { explainRepairs } from './single-cells.js';

const MAX_SOLUTIONS = 20;
/** About a second. Only a hard or very large grid takes longer for all its pairs. */
const MAX_STEPS = 150e6;

export interface WrongPairs {
  explanations: WeightedExplanation[];
  /** Every pair without which the puzzle has a solution, even if it has many. */
  suspicions: Suspicion[];
}

/** One of the two must be in `conflict`, if there is one. Pairs with the highest `doubts` are tried first. */
export function* findWrongPairs(
  faulty: FaultyPuzzle,
  doubts: readonly number[],
  conflict?: readonly number[],
): Task<WrongPairs> {
  const { puzzle, solver } = faulty;
  const found: WrongPairs = { explanations: [], suspicions: [] };
  const limit = new StepLimit(MAX_STEPS);
  const counted = new RepeatedSolver(puzzle, solver.timeSlice, limit.counting(restartingEngineFor(puzzle)));
  for (const pair of pairsOf(faulty, doubts, conflict)) {
    yield* limit.run(tryPair(pair, { ...faulty, solver: counted }, found));
    if (!(yield* solver.pauseIfDue()) || limit.isReached) break;
  }
  return found;
}

function* pairsOf(
  faulty: FaultyPuzzle,
  doubts: readonly number[],
  conflict?: readonly number[],
): Generator<number[]> {
  const suspects = suspectsAmong(doubts.keys(), faulty).sort((one, other) => doubts[other] - doubts[one]);
  const needed = new Set(conflict ?? suspects);
  for (let first = 0; first < suspects.length; first++) {
    for (let second = first + 1; second < suspects.length; second++) {
      const pair = [suspects[first], suspects[second]].sort((one, other) => one - other);
      if (pair.some((cell) => needed.has(cell))) yield pair;
    }
  }
}

function* tryPair(pair: number[], { puzzle, solver }: FaultyPuzzle, found: WrongPairs): Task<void> {
  const rest = withoutCells(puzzle, pair);
  const typed = pair.map((cell) => ({ cell, value: puzzle.cells[cell] }));
  const { solutions, exhausted } = yield* solver.solve(rest, MAX_SOLUTIONS, typed);
  if (solutions.length === 0) return;
  // A published puzzle has givens to spare, so removing the truly wrong pair leaves few solutions.
  const share = 1 / solutions.length;
  found.suspicions.push({ cells: pair, chance: share * (CHANCE.wrongValue / puzzle.size) ** 2 });
  const [one, other] = pair;
  for (const solution of solutions) {
    const agreeing = solutions.filter(
      (cells) => cells[one] === solution[one] && cells[other] === solution[other],
    );
    if (agreeing.length > 1) continue;
    const paper = withValue(withValue(rest, one, solution[one]), other, solution[other]);
    if (!exhausted && !(yield* solver.hasOneSolution(paper))) continue;
    const changes: Repair[] = typed.map(({ cell, value }) => ({ cell, from: value, to: solution[cell] }));
    const explanation = explainRepairs(changes, puzzle);
    found.explanations.push({ ...explanation, chance: explanation.chance * share });
  }
}
