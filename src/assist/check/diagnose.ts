// What `check` shows when no one-cell repair fits.
import type { Board } from '../../board/board.js';
import { isVariant, withValue } from '../../board/board.js';
import type { Task } from '../../core/task.js';
import { RepeatedSolver } from '../../solve/repeated-solver.js';
import { findVariantClashes } from '../../variants/broken-rules.js';
import { restartingEngineFor } from '../../variants/solve/restarting-engine.js';
import { StepLimit } from './step-limit.js';
import type { FaultyPuzzle } from './suspects.js';

/** About half a second on a 16×16. A few grids would take many minutes, since proofs get harder as givens are removed. */
const CONFLICT_STEPS = 100e6;

/**
 * Givens that have no solution together, though they have one without any one of them. If the time or the steps run out
 * they still contradict each other, but may include some that are not needed.
 */
export function* findConflict({
  puzzle,
  solver,
  singles,
}: FaultyPuzzle): Task<{ conflict: number[]; complete: boolean }> {
  const [clash] = findVariantClashes(puzzle);
  if (clash) return { conflict: clash.cells.slice(0, 2), complete: true };
  let core = puzzle;
  // Sweeps go first: they are quick, and the conflict that they leave is one that a person can verify.
  for (const cell of givenCells(core)) {
    if (!(yield* solver.pauseIfDue())) break;
    if (!singles.fill(withValue(core, cell, 0).cells)) core = withValue(core, cell, 0);
  }
  const limit = new StepLimit(CONFLICT_STEPS * Math.max(1, puzzle.size / 16) ** 6);
  const counted = new RepeatedSolver(puzzle, solver.timeSlice, limit.counting(restartingEngineFor(puzzle)));
  function* dropIfNotNeeded(cell: number): Task<void> {
    if ((yield* counted.solve(withValue(core, cell, 0), 1)).exhausted) core = withValue(core, cell, 0);
  }
  for (const cell of givenCells(core)) {
    yield* limit.run(dropIfNotNeeded(cell));
    if (!(yield* solver.pauseIfDue()) || limit.isReached) break;
  }
  return { conflict: givenCells(core), complete: !limit.isReached };
}

function givenCells({ cells }: Board): number[] {
  return [...cells.keys()].filter((cell) => cells[cell]);
}

/** Every cell that does not have the same value in all solutions, of which `known` are two or more. */
export function* findUndecided(puzzle: Board, known: number[][], solver: RepeatedSolver): Task<number[]> {
  const [first] = known;
  const undecided = new Set<number>();
  const unused = (value: number): boolean => !puzzle.cells.includes(value);
  // Under classic rules, unused values can swap places, if there are two.
  const swappable = new Set(isVariant(puzzle) ? [] : first.filter(unused));
  const learnFrom = (solution: number[]): void => {
    solution.forEach((value, cell) => {
      if (value !== first[cell] || (swappable.size > 1 && swappable.has(value))) undecided.add(cell);
    });
  };
  known.forEach(learnFrom);
  for (const [cell, value] of first.entries()) {
    if (puzzle.cells[cell] || undecided.has(cell)) continue;
    if (!(yield* solver.pauseIfDue())) break;
    (yield* solver.solve(puzzle, 1, [{ cell, value }])).solutions.forEach(learnFrom);
  }
  return [...undecided].sort((one, other) => one - other);
}
