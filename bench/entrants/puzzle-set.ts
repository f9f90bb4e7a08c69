import { type Board, format, solve } from 'dancing-grid';
import { permute } from '../../src/board/permute.js';
import { Random } from '../../src/core/random.js';
import { solves } from '../verify.js';
import type { Entrant } from './entrant.js';

/** As many permuted copies of some puzzles as are asked for, so that no branch predictor can learn them. */
export class PuzzleSet {
  readonly name: string;
  readonly #random = new Random(1);
  readonly #boards: Board[];
  readonly #lines: string[] = [];
  readonly #statuses: string[] = [];

  constructor(name: string, boards: Board[]) {
    this.name = name;
    this.#boards = this.#random.shuffle(boards);
  }

  take(count: number): string[] {
    for (let index = this.#lines.length; index < count; index++) {
      const board = this.#boards[index % this.#boards.length];
      // An engine that shares nothing with the SIMD kernel or with Dancing Links says what the answer is.
      this.#statuses[index % this.#boards.length] ??= solve(board, { engine: 'learning' }).status;
      this.#lines.push(format(permute(board, this.#random), 'line', { symbols: '1-G' }));
    }
    return this.#lines.slice(0, count);
  }

  /** The seconds that an entrant needs for the first `count`, once its answers are checked. */
  async time(entrant: Entrant, count: number): Promise<number | undefined> {
    const timing = await entrant.time(this.take(count));
    for (let index = 0; timing && index < count; index++) {
      const { status, solution } = timing.answers[index] ?? {};
      const original = index % this.#boards.length;
      const isValid = !solution || solves(this.#lines[index], solution, this.#boards[original].box);
      if (status !== this.#statuses[original] || !isValid) {
        throw new Error(`${entrant.name} is wrong on ${this.#lines[index]}`);
      }
    }
    return timing?.seconds;
  }
}
