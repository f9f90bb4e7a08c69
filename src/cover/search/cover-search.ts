import type { Task } from '../../core/task.js';
import type { Search } from '../../engine/search.js';
import { findSolution } from '../optimizing/methods.js';
import { checkPart, type Part, piecesOf, WHOLE } from '../parallel/split.js';
import type { Problem } from '../problem/problem.js';
import { type CoverEngineName, type CoverEngines, checkEngine } from './engines.js';
import { type LoadedPiece, loadPiece } from './load-piece.js';
import type { Piece } from './pieces.js';
import { turnsOwed } from './turns.js';

export interface SearchOptions {
  engine?: CoverEngineName;
  /** Search only this part of the problem. Each solution is in exactly one part. */
  part?: Part;
}

/** Backtracking has its first turns alone: enough to go straight down to a solution, if that is all it takes. */
const TURNS_ALONE = 2;
const OPTIONS_PER_TURN = 4000;
const OVERHEAD = 1 / 16;

/**
 * The search of a problem or of a part, one piece after another. Checking, splitting and loading all happen
 * within `advance`, so time limits and cancellation cover them too.
 *
 * An early wrong choice can keep backtracking from a first solution for years. So until it has one, the engine
 * `auto` gives turns to `findSolution`, and if that finds one first, backtracking starts again from there.
 */
export class CoverSearch implements Search {
  found = 0;
  /** The calls of `advance`, and how many of them went to the kernel. */
  calls = 0;
  turns = 0;
  /** Known once it has begun to search. */
  pieces: readonly Piece[] = [];
  readonly #work: Task<void>;
  /** Set while it is the kernel's turn. */
  #loaded?: LoadedPiece;
  #isExhausted = false;
  #done = 0;
  #total = 1;

  constructor(engines: CoverEngines, problem: Problem, { engine, part = WHOLE }: SearchOptions) {
    this.#work = this.#searchPieces(engines, checkEngine(engines, engine), problem, checkPart(part));
  }

  *#searchPieces(engines: CoverEngines, engine: CoverEngineName, problem: Problem, part: Part): Task<void> {
    this.pieces = yield* piecesOf(engines.links, problem, part);
    this.#total = this.pieces.length;
    for (const piece of this.pieces) {
      const load = (first?: number[]): Task<LoadedPiece> => loadPiece(engines, engine, problem, piece, first);
      const solution = yield* this.#search(yield* load(), engine === 'auto');
      if (solution) yield* this.#search(yield* load(solution), false);
      this.#done++;
    }
  }

  /** Pauses for each turn of the kernel. It ends with the piece, or returns a solution that the kernel lacks. */
  *#search(loaded: LoadedPiece, wantsHelp: boolean): Task<number[] | undefined> {
    const { search, remainder } = loaded;
    const helper = findSolution(remainder);
    const alone = TURNS_ALONE + remainder.options.length / OPTIONS_PER_TURN;
    let helperTurns = wantsHelp ? 0 : Infinity;
    this.#isExhausted = false;
    try {
      for (let turns = 0; !this.#isExhausted; yield { found: this.found }) {
        const isHelpDue =
          search.found === 0 &&
          turns > alone &&
          helperTurns + 1 < turnsOwed(turns, search.fraction, OVERHEAD);
        this.#loaded = isHelpDue ? undefined : loaded;
        if (!isHelpDue) {
          turns++;
          continue;
        }
        const step = helper.next();
        helperTurns += step.done ? Infinity : 1;
        if (step.done && step.value) return step.value === 'none' ? undefined : step.value;
      }
      return undefined;
    } finally {
      this.#loaded = undefined;
      search.release();
    }
  }

  advance(budget: number, target: number): boolean {
    this.calls++;
    // After a piece's first solution, every turn is the kernel's.
    if (!this.#loaded?.search.found) this.#work.next();
    if (this.#loaded) {
      const { search } = this.#loaded;
      const earlier = this.found - search.found;
      const isExhausted = search.advance(budget, target - earlier);
      this.found = earlier + search.found;
      this.turns++;
      // At the target the piece stays loaded, because the caller has not read its solution yet.
      this.#isExhausted = isExhausted && this.found < target;
      if (this.#isExhausted) this.#work.next();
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
  }
}
