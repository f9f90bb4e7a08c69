import type { Task } from '../../core/task.js';
import type { Search } from '../../engine/search.js';
import { checkPart, type Part, piecesOf, WHOLE } from '../parallel/split.js';
import type { Problem } from '../problem/problem.js';
import { type CoverEngineName, type CoverEngines, checkEngine } from './engines.js';
import { type LoadedPiece, loadPiece } from './load-piece.js';

export interface SearchOptions {
  engine?: CoverEngineName;
  /** Search only this part of the problem. Each solution is in exactly one part. */
  part?: Part;
}

/**
 * The search of a problem or of a part, one piece after another. Checking, splitting and loading all happen
 * within `advance`, so time limits and cancellation cover them too.
 */
export class CoverSearch implements Search {
  found = 0;
  readonly #work: Task<void>;
  #loaded?: LoadedPiece;
  #done = 0;
  #total = 1;

  constructor(engines: CoverEngines, problem: Problem, { engine, part = WHOLE }: SearchOptions) {
    this.#work = this.#loadPieces(engines, checkEngine(engines, engine), problem, checkPart(part));
  }

  /** Pauses after each piece, and is not resumed until that piece has been searched. */
  *#loadPieces(engines: CoverEngines, engine: CoverEngineName, problem: Problem, part: Part): Task<void> {
    const pieces = yield* piecesOf(engines.links, problem, part);
    this.#total = pieces.length;
    for (const piece of pieces) {
      this.#loaded = yield* loadPiece(engines, engine, problem, piece);
      yield { found: this.found };
    }
  }

  advance(budget: number, target: number): boolean {
    if (!this.#loaded) this.#work.next();
    if (this.#loaded) {
      const { search } = this.#loaded;
      const earlier = this.found - search.found;
      const exhausted = search.advance(budget, target - earlier);
      this.found = earlier + search.found;
      // At the target the piece stays loaded, because the caller has not read its solution yet.
      if (exhausted && this.found < target) {
        search.release();
        this.#loaded = undefined;
        this.#done++;
      }
    }
    return this.#done === this.#total;
  }

  get fraction(): number {
    return (this.#done + (this.#loaded?.search.fraction ?? 0)) / (this.#total || 1);
  }

  solution(): number[] {
    return (this.#loaded as LoadedPiece).solution();
  }

  release(): void {
    this.#work.return();
    this.#loaded?.search.release();
  }
}
