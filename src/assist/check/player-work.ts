// Finds a player's entries and pencil marks that agree with no solution of the givens.
import type { Candidate, Position } from '../../board/board.js';
import { allValues, maskOf, valuesOf } from '../../board/value-masks.js';
import type { Task } from '../../core/task.js';
import type { RepeatedSolver } from '../../solve/repeated-solver.js';

export interface PlayerMistakes {
  /** The cells whose entry is in no solution of the givens. Empty if the givens have none. */
  wrongEntries: number[];
  /** The blank cells whose pencil marks leave out every value that a solution has there. */
  wrongMarks: number[];
}

/** `known` are some of the solutions, or all if there is only one. */
export function* findPlayerMistakes(
  { givens, entries, marks }: Position,
  known: number[][],
  solver: RepeatedSolver,
): Task<PlayerMistakes> {
  const solutions = [...known];
  const mistakes: PlayerMistakes = { wrongEntries: [], wrongMarks: [] };
  for (const [cell, entry] of entries.entries()) {
    const written = entry ? [entry] : (marks?.[cell] ?? []);
    if (givens.cells[cell] || written.length === 0) continue;
    if (solutions.some((solution) => written.includes(solution[cell]))) continue;
    if (known.length > 1) {
      if (!(yield* solver.pauseIfDue())) break;
      const others = valuesOf(allValues(givens.size) & ~maskOf(written));
      const found = yield* solver.solve(
        givens,
        1,
        others.map((value): Candidate => ({ cell, value })),
      );
      solutions.push(...found.solutions);
      if (!found.exhausted) continue;
    }
    (entry ? mistakes.wrongEntries : mistakes.wrongMarks).push(cell);
  }
  return mistakes;
}
