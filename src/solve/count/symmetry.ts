// Counts a classic puzzle of any size faster than by listing, by rearranging values.
import { type Board, withCells } from '../../board/board.js';
import { seek } from '../../engine/search.js';
import type { Engine } from '../engines/registry.js';
import { type Counting, countByListing, FEW, scaled } from './counting.js';

/** So many values have thousands of arrangements on a sparse grid, and are still quick to search. */
const VALUES_PER_GROUP = 5;

/** A better method for a puzzle with many solutions, if one applies. No given has the `unused` values. */
export type Shortcut = (
  engine: Engine,
  board: Board,
  solution: number[],
  unused: number[],
) => Counting | undefined;

export function* countBySymmetry(engine: Engine, board: Board, shortcut?: Shortcut): Counting {
  const search = engine(board);
  try {
    yield* seek(search, FEW, Infinity);
    if (search.found < FEW) return BigInt(search.found);
    yield search;
    const solution = search.solution();

    // A group of values can be rearranged within its own cells, whatever the other groups do in theirs. That
    // gives only a lower bound, but it usually passes any limit that is far below the true count.
    for (let below = 0, bound = 1n; below < board.size; below += VALUES_PER_GROUP) {
      const group = reopened(board, solution, (value) => value > below && value <= below + VALUES_PER_GROUP);
      bound = yield* scaled(countByListing(engine(group), FEW), bound);
    }

    const unused = solution.slice(0, board.size).filter((value) => !board.cells.includes(value));
    return yield* shortcut?.(engine, board, solution, unused) ??
      (unused.length > 1 ? countInOneOrder(engine, board, solution, unused) : countByListing(search));
  } finally {
    search.release();
  }
}

/** The solution, with the chosen cells as they are in the puzzle. */
export function reopened(
  board: Board,
  solution: number[],
  isChosen: (value: number, cell: number) => boolean,
): Board {
  return withCells(
    board,
    solution.map((value, cell) => (isChosen(value, cell) ? board.cells[cell] : value)),
  );
}

/**
 * Values that no given uses can be swapped. So it counts the solutions whose first row has them in one order,
 * and multiplies by the number of orders.
 */
function countInOneOrder(engine: Engine, board: Board, solution: number[], unused: number[]): Counting {
  // The cells that hold them in a known solution come first, so that the first search is sure to find something.
  const blanks = [...unused, ...solution.slice(0, board.size).filter((value) => !unused.includes(value))]
    .map((value) => solution.indexOf(value))
    .filter((cell) => !board.cells[cell]);
  const cells = [...board.cells];
  let total = 0n;
  function* place(index: number, from: number, orders: bigint): Counting {
    if (index === unused.length)
      return yield* scaled(countByListing(engine(withCells(board, cells))), orders, total);
    for (let at = from; at + unused.length - index <= blanks.length; at++) {
      cells[blanks[at]] = unused[index];
      total = yield* place(index + 1, at + 1, orders * BigInt(index + 1));
      cells[blanks[at]] = 0;
    }
    return total;
  }
  return place(0, 0, 1n);
}
