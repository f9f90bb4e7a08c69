import { type Board, withCells, withoutCells } from '../board/board.js';
import type { Task } from '../core/task.js';
import type { Requirements } from './requirements.js';
import type { Group } from './symmetry.js';

/** Decides whether `puzzle`, from which `group` has just been taken, may stay so. */
export type RemovalTest = (puzzle: Board, group: Group) => Task<boolean>;

/** Empties each group in turn, and leaves it empty if the puzzle then passes the test. */
export function* dig(start: Board, groups: readonly Group[], test: RemovalTest): Task<Board> {
  let puzzle = start;
  for (const group of groups) {
    const emptier = withoutCells(puzzle, group);
    if (yield* test(emptier, group)) puzzle = emptier;
  }
  return puzzle;
}

export function refilled(puzzle: Board, group: Group, solution: Board): Board {
  const cells = [...puzzle.cells];
  for (const cell of group) cells[cell] = solution.cells[cell];
  return withCells(puzzle, cells);
}

export function countGivens({ cells }: Board): number {
  return cells.reduce((count, value) => count + (value ? 1 : 0), 0);
}

/** Puts back the groups that were emptied last, until the puzzle has the fewest givens allowed. */
export function withEnoughGivens(
  dug: Board,
  {
    solution,
    groups,
    requirements,
  }: { solution: Board; groups: readonly Group[]; requirements: Requirements },
): Board {
  let puzzle = dug;
  for (let index = groups.length - 1; countGivens(puzzle) < requirements.givens.min; index--) {
    puzzle = refilled(puzzle, groups[index], solution);
  }
  return puzzle;
}
