import type { Board, Candidate } from '../board/board.js';
import type { Task } from '../core/task.js';
import type { TimeSlice } from '../core/time-slice.js';
import { seek } from '../engine/search.js';
import { learningEngine } from './engines/any-size.js';
import type { Engine } from './engines/registry.js';
import { webAssemblyEngines } from './engines/webassembly.js';

export interface FoundSolutions {
  solutions: number[][];
  /** Whether there are no others. */
  exhausted: boolean;
}

/**
 * Solves many altered copies of one puzzle, all under one time limit. Each search starts from nothing, in the memory of
 * the one before. That takes microseconds, and no answer depends on what was solved earlier.
 */
export class RepeatedSolver {
  /** Stays true once a search runs out of time. Every later result is empty and not exhausted. */
  timedOut = false;
  readonly timeSlice: TimeSlice;
  readonly #engine: Engine;

  constructor(puzzle: Board, timeSlice: TimeSlice, engine: Engine = fastestToRestart(puzzle)) {
    this.timeSlice = timeSlice;
    this.#engine = engine;
  }

  /** Up to `limit` solutions of `board` that use no `forbidden` candidate. */
  *solve(board: Board, limit: number, forbidden?: readonly Candidate[]): Task<FoundSolutions> {
    const solutions: number[][] = [];
    if (this.timedOut) return { solutions, exhausted: false };
    const search = this.#engine(board, forbidden);
    try {
      while (solutions.length < limit) {
        const outcome = yield* seek(search, solutions.length + 1, this.timeSlice.deadline);
        if (outcome === 'exhausted') return { solutions, exhausted: true };
        if (outcome === 'gave-up') {
          this.timedOut = true;
          break;
        }
        solutions.push(search.solution());
      }
      return { solutions, exhausted: false };
    } finally {
      search.release();
    }
  }

  /** The number of solutions, up to `limit`. It means nothing if time runs out. */
  *count(board: Board, limit: number): Task<number> {
    const search = this.#engine(board);
    try {
      if ((yield* seek(search, limit, this.timeSlice.deadline)) === 'gave-up') this.timedOut = true;
      return search.found;
    } finally {
      search.release();
    }
  }

  /** False too if time runs out. */
  *hasOneSolution(board: Board): Task<boolean> {
    const { solutions, exhausted } = yield* this.solve(board, 2);
    return exhausted && solutions.length === 1;
  }

  /** Pauses if one is due. Returns whether there is time for another search. */
  *pauseIfDue(): Task<boolean> {
    if (!(yield* this.timeSlice.pauseIfDue())) this.timedOut = true;
    return !this.timedOut;
  }
}

export function fastestToRestart({ size }: Board): Engine {
  return size === 9 ? webAssemblyEngines.auto : learningEngine;
}
