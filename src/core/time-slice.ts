import type { Deadline, Task } from './task.js';

/** A computation that yields after every small step, too often for a task. `TimeSlice.run` turns it into a task. */
export type Work<Result> = Generator<undefined, Result, void>;

const SLICE_MS = 1;

/**
 * Lets a loop of many small steps pause each millisecond and stop at a deadline. The clock decides only when to
 * pause and when to give up. It never changes a result.
 */
export class TimeSlice {
  readonly deadline: Deadline;
  /** Reported at each pause. */
  found = 0;
  #nextPause = performance.now() + SLICE_MS;

  constructor(deadline: Deadline = Infinity) {
    this.deadline = deadline;
  }

  /** Returns whether there is time to go on. */
  *pauseIfDue(): Task<boolean> {
    const now = performance.now();
    if (now >= this.#nextPause) yield* this.#pause(this.found);
    return now < this.deadline;
  }

  /** Returns the result of `work`, or nothing if the deadline passes first. */
  *run<Result>(work: Work<Result>, found = (): number => this.found): Task<Result | undefined> {
    for (;;) {
      const step = work.next();
      if (step.done) return step.value;
      const now = performance.now();
      if (now >= this.deadline) return undefined;
      if (now >= this.#nextPause) yield* this.#pause(found());
    }
  }

  *#pause(found: number): Task<void> {
    yield { found };
    this.#nextPause = performance.now() + SLICE_MS;
  }
}
