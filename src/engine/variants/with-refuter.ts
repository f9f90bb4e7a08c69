import type { Search } from '../search.js';
import type { Model } from './model-writer.js';
import { VariantSearch } from './variant-search.js';

/** A few seconds. */
const STEPS_BEFORE_REFUTER = 4e8;

/**
 * Backtracking is quicker on most hard puzzles, but only learning can refute some that have no solution. So once a
 * search has gone long with no solution, a second one that keeps learning gets half of the steps. That one's only
 * job is to prove that there is none: it is dropped as soon as either finds one.
 */
export class SearchWithRefuter extends VariantSearch {
  readonly #startRefuter: () => Search;
  #refuter?: Search;
  #stepsToRefuter: number;
  #isRefuted = false;

  constructor(model: Model, candidates: readonly number[]) {
    super(model, candidates);
    this.#startRefuter = () => new VariantSearch(model, candidates, { keepsLearning: true });
    this.#stepsToRefuter = model.mayBacktrack ? STEPS_BEFORE_REFUTER : Infinity;
  }

  override advance(budget: number, target: number): boolean {
    if (this.#isRefuted || super.advance(this.#refuter ? budget / 2 : budget, target)) return true;
    this.#stepsToRefuter -= budget;
    if (this.found > 0 || this.#refuter?.found) {
      this.#dropRefuter();
    } else if (this.#stepsToRefuter <= 0) {
      this.#refuter ??= this.#startRefuter();
      this.#isRefuted = this.#refuter.advance(budget / 2, 1) && this.#refuter.found === 0;
    }
    return this.#isRefuted;
  }

  override release(): void {
    this.#dropRefuter();
    super.release();
  }

  #dropRefuter(): void {
    this.#refuter?.release();
    this.#refuter = undefined;
    this.#stepsToRefuter = Infinity;
  }
}
