/** The steps between two pauses. Every engine's step takes a few nanoseconds, so this is about a millisecond. */
export const SLICE_STEPS = 250_000;

/** Tells a task when it has done enough work to pause. */
export class StepBudget {
  #steps = 0;

  /** Counts `steps` more steps, and returns whether it is time to pause. */
  isDue(steps: number): boolean {
    this.#steps += steps;
    if (this.#steps < SLICE_STEPS) return false;
    this.#steps = 0;
    return true;
  }
}
