import type { Task } from '../../core/task.js';
import type { Engine } from '../../solve/engines/registry.js';

/** Work is counted in pieces of this many steps, since an engine does not say how much of a budget it used. */
const PIECE_STEPS = 20_000;

/** Ends a long series of searches after a number of steps. Unlike a time limit, it ends at the same place on every machine. */
export class StepLimit {
  #left: number;

  constructor(steps: number) {
    this.#left = steps;
  }

  get isReached(): boolean {
    return this.#left <= 0;
  }

  /** The same engine, with its work counted. */
  counting(engine: Engine): Engine {
    return (board, forbidden) => {
      const search = engine(board, forbidden);
      // Starting a search takes a few steps for each candidate.
      this.#left -= 4 * board.size ** 3;
      return {
        get found() {
          return search.found;
        },
        advance: (budget, target) => {
          for (let spent = 0; spent < budget && search.found < target; spent += PIECE_STEPS) {
            this.#left -= PIECE_STEPS;
            if (search.advance(PIECE_STEPS, target)) return true;
          }
          return false;
        },
        solution: () => search.solution(),
        release: () => search.release(),
      };
    };
  }

  /** Runs a task until it ends, or until it pauses after the limit is reached. */
  *run(task: Task<void>): Task<void> {
    for (const progress of task) {
      if (this.isReached) return;
      yield progress;
    }
  }
}
