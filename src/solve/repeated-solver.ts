import { type Board, type Candidate, withCells } from '../board/board.js';
import type { Task } from '../core/task.js';
import type { Pace } from '../core/time-slice.js';
import { seek } from '../engine/search.js';
import { type Inquiry, openInquiry } from './inquiry.js';

export interface Answer {
  solutions: number[][];
  /** Whether there are no others. */
  exhausted: boolean;
}

/** Asks the engines about variations of one puzzle, all under one time limit. */
export class Questions {
  /** Set for good once a question goes unanswered. Every later answer is empty and not exhausted. */
  timedOut = false;
  readonly pace: Pace;
  readonly #inquiry: Inquiry;

  constructor(puzzle: Board, pace: Pace) {
    this.pace = pace;
    this.#inquiry = openInquiry(puzzle);
  }

  /** Up to `limit` solutions of `board` that use no `forbidden` candidate. */
  *ask(board: Board, limit: number, forbidden?: readonly Candidate[]): Task<Answer> {
    const solutions: number[][] = [];
    if (this.timedOut) return { solutions, exhausted: false };
    const search = this.#inquiry.ask(board, forbidden);
    try {
      while (solutions.length < limit) {
        const outcome = yield* seek(search, solutions.length + 1, this.pace.deadline);
        if (outcome === 'exhausted') return { solutions, exhausted: true };
        if (outcome === 'timed-out') {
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

  /** Pauses if one is due. Returns whether there is time for another question. */
  *goOn(): Task<boolean> {
    if (!(yield* this.pace.step())) this.timedOut = true;
    return !this.timedOut;
  }

  release(): void {
    this.#inquiry.release();
  }
}

export function withValue(board: Board, cell: number, value: number): Board {
  const cells = [...board.cells];
  cells[cell] = value;
  return withCells(board, cells);
}
