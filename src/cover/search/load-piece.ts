import type { Task } from '../../core/task.js';
import type { FrameSearch } from '../../engine/cover/frame-search.js';
import { compile } from '../problem/compile.js';
import type { Problem } from '../problem/problem.js';
import { type CoverEngineName, type CoverEngines, startSearch } from './engines.js';
import { isEverything, type Piece, remainderOf } from './pieces.js';

/** One piece of a problem, loaded into a kernel. */
export interface LoadedPiece {
  search: FrameSearch;
  /** The search's latest solution, as indexes into the whole problem's options, in increasing order. */
  solution(): number[];
}

export function* loadPiece(
  engines: CoverEngines,
  engine: CoverEngineName,
  problem: Problem,
  piece: Piece,
): Task<LoadedPiece> {
  const remainder = isEverything(piece) ? undefined : yield* remainderOf(problem, piece);
  const search = yield* startSearch(engines, engine, yield* compile(remainder ?? problem));
  return {
    search,
    solution() {
      const labels = search.solution();
      const options = remainder
        ? labels.map((label) => remainder.options[label].data).concat(piece.taken)
        : labels;
      return options.sort((a, b) => a - b);
    },
  };
}
