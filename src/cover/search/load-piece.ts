import type { Task } from '../../core/task.js';
import type { FrameSearch } from '../../engine/cover/frame-search.js';
import { compile } from '../problem/compile.js';
import { ascending, type Problem } from '../problem/problem.js';
import { type CoverEngineName, type CoverEngines, startSearch } from './engines.js';
import { type Piece, problemIn } from './pieces.js';

/** One piece of a problem, loaded into a kernel. */
export interface LoadedPiece {
  search: FrameSearch;
  /** What the kernel searches. */
  remainder: Problem;
  /** The search's latest solution, as indexes into the whole problem's options, in increasing order. */
  solution(): number[];
}

/**
 * `first` lists options of the remainder for the kernel to try before the others. If they are a solution, then
 * whichever item it branches on, its first branch leads there.
 */
export function* loadPiece(
  engines: CoverEngines,
  engine: CoverEngineName,
  problem: Problem,
  piece: Piece,
  first?: readonly number[],
): Task<LoadedPiece> {
  const remainder = yield* problemIn(problem, piece);
  const search = yield* startSearch(engines, engine, yield* compile(remainder, first));
  return {
    search,
    remainder,
    solution() {
      const labels = search.solution();
      const options =
        remainder === problem
          ? labels
          : labels.map((label) => remainder.options[label].data as number).concat(piece.taken);
      return options.sort(ascending);
    },
  };
}
