import type { SolvedLines } from '../solve/plain-lines.js';
import type { Pool } from './pool.js';

/**
 * Has workers solve plain lines, with no copy and no new memory. One buffer is transferred there and back, and then
 * used again. Fresh memory for each part would cost a tenth of the solving time, in page faults.
 *
 *     | the lines, written here | their solutions, written by the worker |
 */
export class LineSender {
  readonly #pool: Pool;
  readonly #options: object;
  readonly #spare: ArrayBuffer[] = [];

  constructor(pool: Pool, options: object) {
    this.#pool = pool;
    this.#options = options;
  }

  /** `write` is given `size` bytes, and returns how many it filled. Gives nothing if the worker cannot do this. */
  solve(size: number, write: (text: Uint8Array) => number): Promise<SolvedLines | undefined> {
    const spare = this.#spare.pop();
    const buffer = spare && spare.byteLength >= 2 * size ? spare : new ArrayBuffer(3 * size);
    const text = new Uint8Array(buffer, 0, write(new Uint8Array(buffer, 0, size)));
    const args = [text, new Uint8Array(buffer, size), this.#options];
    return this.#pool.call('solveLines', args, [buffer]) as Promise<SolvedLines | undefined>;
  }

  /** Call this when the solutions have been read. */
  reuse({ solutions }: SolvedLines): void {
    this.#spare.push(solutions.buffer as ArrayBuffer);
  }
}
