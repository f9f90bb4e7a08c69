/** Engines scale their steps to a few nanoseconds each, so that a slice lasts about a millisecond. */
export const SLICE_STEPS = 250_000;

/** Tells a task when it has done enough work to pause. */
export class StepBudget {
  #steps = 0;

  /** Adds some steps of a few nanoseconds each. */
  isDue(steps: number): boolean {
    this.#steps += steps;
    if (this.#steps < SLICE_STEPS) return false;
    this.#steps = 0;
    return true;
  }
}
