import { type Deadline, deadlineAfter, type Task } from './task.js';

/** Keeps a loop of many small steps to a task's rules: a pause each millisecond, and an end at the deadline. */
export class Pace {
  readonly deadline: Deadline;
  /** Reported at each pause. */
  found = 0;
  #nextPause = performance.now() + 1;

  constructor(timeoutMs?: number) {
    this.deadline = deadlineAfter(timeoutMs);
  }

  /** Pauses if one is due. Returns whether there is time to go on. */
  *step(): Task<boolean> {
    const now = performance.now();
    if (now >= this.#nextPause) {
      yield { found: this.found };
      this.#nextPause = performance.now() + 1;
    }
    return now < this.deadline;
  }
}
