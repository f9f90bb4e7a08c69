import { type Board, withCells, withValue } from '../../board/board.js';
import { peersOf } from '../../board/houses.js';
import type { Random } from '../../core/random.js';
import type { Task } from '../../core/task.js';
import type { RepeatedSolver } from '../../solve/repeated-solver.js';
import { variantGeometryOf } from '../../variants/houses.js';

/**
 * A random full grid under any rules, or nothing if there is none or time runs out. Each cell in turn takes the first
 * value, in a random order, that still leaves a solution. So the grid does not depend on which solutions an engine finds.
 */
export function* searchedGrid(shape: Board, solver: RepeatedSolver, random: Random): Task<Board | undefined> {
  const { size } = shape;
  const peers = peersOf(variantGeometryOf(shape));
  const cells = random.shuffle([...Array(size * size).keys()]);
  const orders = cells.map(() => random.shuffle(Array.from({ length: size }, (_, index) => index + 1)));
  let grid = withCells(shape, new Array<number>(size * size).fill(0));
  // Under rules that only say "different", values can swap names. Fixing a row then saves a search from trying every naming.
  if (!shape.rules?.length) grid = withCells(shape, [...orders[0], ...grid.cells.slice(size)]);
  let known = yield* solver.solve(grid, 2);
  for (const cell of cells.filter((blank) => !grid.cells[blank])) {
    if (known.exhausted || !(yield* solver.pauseIfDue())) break;
    for (const value of orders[cell]) {
      if (peers[cell].some((peer) => grid.cells[peer] === value)) continue;
      const fuller = withValue(grid, cell, value);
      const found = yield* solver.solve(fuller, 2);
      if (found.solutions.length === 0) continue;
      [grid, known] = [fuller, found];
      break;
    }
  }
  return known.exhausted && known.solutions.length > 0 ? withCells(shape, known.solutions[0]) : undefined;
}
