import type { Board, Candidate } from '../../board/board.js';
import { SLICE_STEPS } from '../../core/step-budget.js';
import type { Search } from '../../engine/search.js';
import { LearningSearch } from '../../engine/sudoku/clause-learning.js';
import { dlxEngine } from './dlx.js';
import type { Engine } from './registry.js';

export const learningEngine: Engine = (board, forbidden) => new LearningSearch(board, forbidden);

/**
 * What `auto` uses wherever the 9×9 SIMD kernel does not apply. Learning costs nothing until the first
 * conflict, so an easy puzzle gains nothing from trying a simpler engine first.
 */
export const generalEngine: Engine = (board, forbidden) =>
  board.size === 9 ? new LinksWithFallback(board, forbidden) : learningEngine(board, forbidden);

/** Enough for Dancing Links to reach a solution of the hardest proper 9×9 puzzles. */
const STEPS_BEFORE_FALLBACK = 4 * SLICE_STEPS;

/** Runs Dancing Links, and switches to clause learning if it is slow to find a first solution. */
class LinksWithFallback implements Search {
  readonly #board: Board;
  readonly #forbidden?: readonly Candidate[];
  #search: Search;
  #stepsLeft = STEPS_BEFORE_FALLBACK;

  constructor(board: Board, forbidden?: readonly Candidate[]) {
    this.#board = board;
    this.#forbidden = forbidden;
    this.#search = dlxEngine(board, forbidden);
  }

  get found(): number {
    return this.#search.found;
  }

  advance(budget: number, target: number): boolean {
    if (this.found > 0 || this.#stepsLeft <= 0) return this.#search.advance(budget, target);
    if (this.#search.advance(Math.min(budget, this.#stepsLeft), target)) return true;
    this.#stepsLeft -= budget;
    if (this.found === 0 && this.#stepsLeft <= 0) {
      this.#search.release();
      this.#search = learningEngine(this.#board, this.#forbidden);
    }
    return false;
  }

  solution(): number[] {
    return this.#search.solution();
  }

  release(): void {
    this.#search.release();
  }
}
