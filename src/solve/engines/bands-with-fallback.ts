// The engines for 9×9 that use the SIMD kernel.
import type { Board, Candidate } from '../../board/board.js';
import { badOption, DancingGridError } from '../../core/errors.js';
import { SLICE_STEPS } from '../../core/step-budget.js';
import { supportsSimd } from '../../engine/runtime/webassembly.js';
import type { Search } from '../../engine/search.js';
import { BandsSearch, solveSlice } from '../../engine/sudoku/bands.js';
import { learningEngine } from './any-size.js';
import type { Engine } from './registry.js';

export const bandsEngine: Engine = (board, forbidden) => {
  if (board.size !== 9)
    throw badOption('engine', `one that solves a ${board.size}×${board.size}, such as "auto"`, 'bands');
  if (!supportsSimd()) {
    throw new DancingGridError('unsupported', 'The engine "bands" needs WebAssembly SIMD; "auto" does not.');
  }
  return new BandsSearch(board.cells, forbidden);
};

export function withSolveSlice(engine: Engine): Engine {
  engine.solveSlice = (text, wanted) => (supportsSimd() ? solveSlice(text, wanted) : undefined);
  return engine;
}

/** About four thousand grids. The hardest proper puzzles take a few hundred on average. */
const STEPS_BEFORE_FALLBACK = SLICE_STEPS / 2;

/**
 * The kernel guesses at cells, so in a sparse grid it can try every filling of one corner while the
 * contradiction lies in another. When it has found nothing for too long, clause learning takes over exactly
 * what is left, so that no solution is lost or repeated.
 */
export class BandsWithFallback implements Search {
  found = 0;
  readonly #board: Board;
  #search: Search;
  #stepsWithoutSolutions = 0;
  /** The parts still to search, once clause learning has taken over. */
  #parts?: Candidate[][];

  constructor(board: Board, forbidden?: readonly Candidate[]) {
    this.#board = board;
    this.#search = new BandsSearch(board.cells, forbidden);
  }

  advance(budget: number, target: number): boolean {
    const search = this.#search;
    const before = search.found;
    const steps = this.#parts ? budget : Math.min(budget, STEPS_BEFORE_FALLBACK);
    const exhausted = search.advance(steps, before + target - this.found);
    this.found += search.found - before;
    if (this.found >= target) {
      this.#stepsWithoutSolutions = 0;
      return false;
    }
    if (exhausted) return !this.#startNextPart();
    // A single solution does not reset the count, because the next may take just as long to find.
    this.#stepsWithoutSolutions = search.found - before > 1 ? 0 : this.#stepsWithoutSolutions + steps;
    if (search instanceof BandsSearch && this.#stepsWithoutSolutions >= STEPS_BEFORE_FALLBACK) {
      this.#parts = search.remainder();
      this.#startNextPart();
    }
    return false;
  }

  solution(): number[] {
    return this.#search.solution();
  }

  release(): void {
    this.#search.release();
  }

  #startNextPart(): boolean {
    const forbidden = this.#parts?.pop();
    if (!forbidden) return false;
    this.#search.release();
    this.#search = learningEngine(this.#board, forbidden);
    return true;
  }
}
