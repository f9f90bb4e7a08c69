import type { Board } from '../board/board.js';
import { findClashes } from '../board/clashes.js';
import { type SudokuMatrix, sudokuMatrix } from '../cover/sudoku.js';
import { DancingLinks, type LinksKernel } from '../engine/links.js';
import type { Engine } from './engines.js';

/** One item and no option. */
const IMPOSSIBLE: SudokuMatrix = {
  primary: 1,
  items: 1,
  starts: [0],
  entries: [],
  cells: [],
  values: [],
  needs: [0],
};

class SudokuLinks extends DancingLinks {
  readonly #board: Board;
  declare readonly matrix: SudokuMatrix;

  constructor(kernel: LinksKernel, matrix: SudokuMatrix, board: Board) {
    super(kernel, matrix);
    this.#board = board;
  }

  override solution(): number[] {
    const cells = [...this.#board.cells];
    for (const option of super.solution()) cells[this.matrix.cells[option]] = this.matrix.values[option];
    return cells;
  }
}

/** Sudoku on either build of Dancing Links. */
export function linksEngine(kernel: LinksKernel): Engine {
  return (board, forbidden) => {
    // The search would rule these out too, but a clash in a sparse grid could take it years.
    const impossible =
      forbidden?.some(({ cell, value }) => board.cells[cell] === value) || findClashes(board).length > 0;
    return new SudokuLinks(kernel, impossible ? IMPOSSIBLE : sudokuMatrix(board, forbidden), board);
  };
}
