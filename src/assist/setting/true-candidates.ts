// The values that each cell has in some solution.
import { type Board, type Position, withValue } from '../../board/board.js';
import { bitOf, countValues, valuesOf } from '../../board/value-masks.js';
import { SLICE_STEPS } from '../../core/step-budget.js';
import { type Deadline, deadlineAfter, hasPassed, type Task, type TimeLimit } from '../../core/task.js';
import { supportsSimd } from '../../engine/runtime/webassembly.js';
import type { Search } from '../../engine/search.js';
import { VariantSearch } from '../../engine/variants/variant-search.js';
import { type ParseOptions, type Puzzle, parsePosition } from '../../variants/parse.js';
import { type Warned, withWarnings } from '../../variants/solve/calls.js';
import { candidatesOf, modelOf } from '../../variants/solve/engine.js';
import { engineFor } from '../../variants/solve/engines.js';

export interface TrueCandidatesOptions extends ParseOptions, TimeLimit {}

export interface TrueCandidatesResult extends Warned {
  /** For each cell, in increasing order, the values that it has in some solution. All are empty if there is none. */
  candidates: number[][];
  /** False if the time limit stopped the work. Every value listed is still true, but there may be more. */
  complete: boolean;
}

/** With so few solutions, listing them all is quicker than refuting the other candidates one by one. */
const FEW_SOLUTIONS = 8;

export function* trueCandidatesTask(
  puzzle: Puzzle | Position,
  options: TrueCandidatesOptions = {},
): Task<TrueCandidatesResult> {
  const board = parsePosition(puzzle, options).givens;
  const collector = new Collector(board, deadlineAfter(options.timeoutMs));
  if (!(yield* collector.addSolutions(engineFor(board)(board), FEW_SOLUTIONS)))
    yield* addTheRest(board, collector);
  return withWarnings({ candidates: collector.masks.map(valuesOf), complete: !collector.timedOut }, board);
}

function* addTheRest(board: Board, collector: Collector): Task<void> {
  if (supportsSimd()) {
    const search = new VariantSearch(modelOf(board), candidatesOf(board), { wantsNewCandidates: true });
    yield* collector.addSolutions(search, Infinity);
    return;
  }
  // The variant kernel cannot run, so this is a classic board. Each candidate gets a search of its own.
  for (const [cell, given] of board.cells.entries()) {
    for (let value = 1; value <= board.size && !given && !collector.timedOut; value++) {
      if (collector.masks[cell] & bitOf(value)) continue;
      yield* collector.addSolutions(engineFor(board)(withValue(board, cell, value)), 1);
    }
  }
}

class Collector {
  readonly masks: number[];
  timedOut = false;
  readonly #deadline: Deadline;
  #nextReport = performance.now() + 1;

  constructor(board: Board, deadline: Deadline) {
    this.masks = board.cells.map(() => 0);
    this.#deadline = deadline;
  }

  /** Takes up to `limit` solutions. Returns true if that ends the work: there are no others, or time is up. */
  *addSolutions(search: Search, limit: number): Task<boolean> {
    const { masks } = this;
    try {
      while (search.found < limit) {
        const before = search.found;
        const isExhausted = search.advance(SLICE_STEPS, before + 1);
        const solution = search.found > before ? search.solution() : [];
        for (let cell = 0; cell < solution.length; cell++) masks[cell] |= bitOf(solution[cell]);
        if (isExhausted) return true;
        this.timedOut = hasPassed(this.#deadline);
        if (this.timedOut) return true;
        if (performance.now() < this.#nextReport) continue;
        yield {
          found: masks.reduce((sum, mask) => sum + countValues(mask), 0),
          candidates: masks.map(valuesOf),
        };
        this.#nextReport = performance.now() + 1;
      }
      return false;
    } finally {
      search.release();
    }
  }
}
