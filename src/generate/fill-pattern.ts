// Givens on a fixed pattern of cells. A random grid cut to a sparse pattern has thousands of solutions, so this changes
// one given at a time, and prefers changes that leave fewer (the Metropolis rule, on the number of solutions).
import { type Board, withCells, withValue } from '../board/board.js';
import { peersOf } from '../board/houses.js';
import type { Random } from '../core/random.js';
import type { Task } from '../core/task.js';
import { RepeatedSolver } from '../solve/repeated-solver.js';
import { variantGeometryOf } from '../variants/houses.js';
import { restartingEngineFor } from '../variants/solve/restarting-engine.js';
import type { Attempt } from './attempt.js';
import { checkDifficulty } from './check-difficulty.js';
import { isMinimal } from './uniqueness.js';

/** Counting stops here. A puzzle with more solutions accepts any change that leaves it solvable. */
const MAX_COUNT = 3000;
const CHANGES_PER_GIVEN = 400;

export function* fillPattern(
  pattern: readonly number[],
  given: Attempt,
  random: Random,
): Task<{ puzzle: Board; solution: Board } | undefined> {
  const { solution: start, timeSlice } = given;
  const { size } = start;
  const solver = new RepeatedSolver(start, timeSlice, restartingEngineFor(start));
  const peers = peersOf(variantGeometryOf(start));
  let puzzle = withCells(
    start,
    start.cells.map((value, cell) => (pattern.includes(cell) ? value : 0)),
  );
  let count = yield* solver.count(puzzle, MAX_COUNT);
  let isNew = true;
  for (let changes = CHANGES_PER_GIVEN * pattern.length; yield* solver.pauseIfDue(); changes--) {
    if (isNew && count === 1) {
      const solution = withCells(puzzle, (yield* solver.solve(puzzle, 1)).solutions[0] ?? []);
      if (!solver.timedOut && (yield* meetsRequirements(puzzle, { ...given, solution })))
        return { puzzle, solution };
    }
    isNew = false;
    if (changes === 0) break;
    const [cell, value] = [pattern[random.below(pattern.length)], 1 + random.below(size)];
    if (value === puzzle.cells[cell] || peers[cell].some((peer) => puzzle.cells[peer] === value)) continue;
    const changed = withValue(puzzle, cell, value);
    const allowed = Math.min(MAX_COUNT, Math.floor(count * tolerance(random)));
    const found = yield* solver.count(changed, Math.min(MAX_COUNT, allowed + 1));
    if (found > 0 && found <= allowed) [puzzle, count, isNew] = [changed, found, true];
  }
  return undefined;
}

/** 1 or more, and above x with a chance of 1/x². Square roots are the same on every machine, unlike logarithms. */
function tolerance(random: Random): number {
  return Math.sqrt(1024 / (1 + random.below(1024)));
}

function* meetsRequirements(puzzle: Board, { requirements, solution, timeSlice }: Attempt): Task<boolean> {
  if (requirements.minimal && !(yield* isMinimal(puzzle, solution, timeSlice))) return false;
  return (
    (yield* checkDifficulty({ puzzle, solution: solution.cells }, requirements, timeSlice.deadline)) ===
    'fits'
  );
}
