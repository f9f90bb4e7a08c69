import type { Board, Candidate } from '../../board/board.js';
import { badOption } from '../../core/errors.js';
import type { Search } from '../../engine/search.js';
import type { SolvedSlice } from '../../engine/sudoku/bands.js';

export type EngineName = 'auto' | 'dlx' | 'backtrack' | 'bands' | 'learning';

/**
 * Starts a search whose solutions are the cells of full boards. The board is well formed, but its givens
 * may clash, and then there is no solution. No solution uses a `forbidden` candidate. `dlx` and `backtrack`
 * do not take that argument, because no repeated search runs on them.
 */
export interface Engine {
  (board: Board, forbidden?: readonly Candidate[]): Search;
  /** A faster way to solve many 9×9 puzzles. It returns nothing if this host lacks SIMD. */
  solveSlice?(text: Uint8Array, wanted: number): SolvedSlice | undefined;
}

/** The engines that an entry of the package passes to the shared code. */
export type Engines = { auto: Engine } & Partial<Record<EngineName, Engine>>;

export function pickEngine(engines: Engines, name: EngineName = 'auto'): Engine {
  const engine = name === 'auto' || Object.hasOwn(engines, name) ? engines[name] : undefined;
  if (!engine) throw badOption('engine', `one of ${Object.keys(engines).join(', ')}`, name);
  return engine;
}
