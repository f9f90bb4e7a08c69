import { SLICE_STEPS } from '../engine/search.js';

/** Tells a task when it has done enough work to pause. */
export class Pacer {
  #steps = 0;

  /** Adds some steps of a few nanoseconds each. */
  isDue(steps: number): boolean {
    this.#steps += steps;
    if (this.#steps < SLICE_STEPS) return false;
    this.#steps = 0;
    return true;
  }
}
