import type { Board } from '../../board/board.js';
import { geometryOf, peersOf } from '../../board/houses.js';

export interface Relaxed {
  cells: readonly number[];
  /** The values that no given has. */
  unused: number[];
  /** How many times as many solutions it has as the puzzle. */
  divisor: number;
}

/** One given fewer makes about this many times as many layouts of its stack. */
const COST_OF_REMOVAL = 3;

/**
 * Removes givens that only choose a name for a value, where that makes counting cheaper. Such a given is the only
 * one with its value, and shares a house with a given of every other value in use. Without it, its cell takes each
 * unused value equally often. So a grid with only its first row filled is counted as the empty one.
 */
export function withoutNamingGivens(board: Board, unusedBefore: number[]): Relaxed {
  const peers = peersOf(geometryOf(board));
  const cells = [...board.cells];
  const unused = [...unusedBefore];
  const onlyNames = (value: number, cell: number): boolean =>
    value > 0 &&
    cells.every(
      (other, at) =>
        !other || at === cell || (other !== value && peers[cell].some((peer) => cells[peer] === other)),
    );
  let divisor = 1;
  let cost = 1;
  for (let cell = cells.findIndex(onlyNames); cell >= 0; cell = cells.findIndex(onlyNames)) {
    unused.push(cells[cell]);
    cells[cell] = 0;
    divisor *= unused.length;
    cost *= COST_OF_REMOVAL;
  }
  return divisor > cost
    ? { cells, unused, divisor }
    : { cells: board.cells, unused: unusedBefore, divisor: 1 };
}
