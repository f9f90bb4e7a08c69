import type { Board } from '../../board/board.js';
import { filledCells, sudokuMatrix } from '../../cover/problem/sudoku-matrix.js';
import { DancingLinks, type LinksKernel } from '../../engine/cover/links.js';
import type { Engine } from './registry.js';

class SudokuLinks extends DancingLinks {
  readonly #board: Board;

  constructor(kernel: LinksKernel, board: Board) {
    super(kernel, sudokuMatrix(board));
    this.#board = board;
  }

  override solution(): number[] {
    return filledCells(this.#board, super.solution());
  }
}

/** Sudoku on either build of Dancing Links. */
export function linksEngine(kernel: LinksKernel): Engine {
  return (board) => new SudokuLinks(kernel, board);
}
