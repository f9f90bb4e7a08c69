import type { FrameSearch } from '../engine/frame-search.js';
import type { Search } from '../engine/search.js';
import type { Task } from '../engine/task.js';
import { compile } from './compile.js';
import { type CoverEngineName, type CoverEngines, checkEngine, startSearch } from './engines.js';
import { remainderOf } from './pieces.js';
import type { Problem } from './problem.js';
import { checkPart, type Part, piecesOf, WHOLE } from './split.js';

export interface SearchOptions {
  engine?: CoverEngineName;
  /** Search only this share of the problem. The parts have no solution in common, and miss none. */
  part?: Part;
}

/** A kernel's search, and the way from its solutions back to the problem's options. */
interface Stage {
  search: FrameSearch;
  optionsOf(labels: number[]): number[];
}

/**
 * The search of a problem or of a part, one piece after another. Checking, splitting and loading all happen
 * within `advance`, so time limits and cancellation cover them too.
 */
export class CoverSearch implements Search {
  found = 0;
  readonly #engines: CoverEngines;
  readonly #engine: CoverEngineName;
  readonly #problem: Problem;
  readonly #work: Task<void>;
  #stage?: Stage;
  #done = 0;
  #total = 1;

  constructor(engines: CoverEngines, problem: Problem, { engine, part = WHOLE }: SearchOptions) {
    this.#engines = engines;
    this.#engine = checkEngine(engines, engine);
    this.#problem = problem;
    this.#work = checkPart(part).count === 1 ? this.#loadWhole() : this.#loadPieces(part);
  }

  *#loadWhole(): Task<void> {
    const search = yield* this.#load(this.#problem);
    this.#stage = { search, optionsOf: (labels) => labels };
  }

  /** Pauses after each piece, and is not resumed until that piece has been searched. */
  *#loadPieces(part: Part): Task<void> {
    const pieces = yield* piecesOf(this.#engines.links, this.#problem, part);
    this.#total = pieces.length;
    for (const piece of pieces) {
      const remainder = yield* remainderOf(this.#problem, piece);
      const search = yield* this.#load(remainder);
      const optionsOf = (labels: number[]): number[] =>
        piece.taken.concat(labels.map((label) => remainder.options[label].data));
      this.#stage = { search, optionsOf };
      yield { found: this.found };
    }
  }

  *#load(problem: Problem): Task<FrameSearch> {
    return yield* startSearch(this.#engines, this.#engine, yield* compile(problem));
  }

  advance(budget: number, target: number): boolean {
    if (!this.#stage) this.#work.next();
    if (this.#stage) {
      const { search } = this.#stage;
      const earlier = this.found - search.found;
      const exhausted = search.advance(budget, target - earlier);
      this.found = earlier + search.found;
      // At the target, the solution has yet to be read.
      if (exhausted && this.found < target) {
        search.release();
        this.#stage = undefined;
        this.#done++;
      }
    }
    return this.#done === this.#total;
  }

  get fraction(): number {
    return (this.#done + (this.#stage?.search.fraction ?? 0)) / (this.#total || 1);
  }

  /** The nodes visited in the present piece. */
  get nodes(): number {
    return this.#stage?.search.nodes ?? 0;
  }

  solution(): number[] {
    const { search, optionsOf } = this.#stage as Stage;
    return optionsOf(search.solution()).sort((a, b) => a - b);
  }

  release(): void {
    this.#work.return();
    this.#stage?.search.release();
  }
}
