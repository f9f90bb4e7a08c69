import { supportsSimd } from '../../engine/runtime/webassembly.js';
import { Backtracking } from '../../engine/sudoku/backtrack.js';
import { learningEngine } from './any-size.js';
import { BandsWithFallback, bandsEngine, withSolveSlice } from './bands-with-fallback.js';
import { dlxEngine } from './dlx.js';
import type { Engines } from './registry.js';

const auto = /* @__PURE__ */ withSolveSlice((board, forbidden) =>
  board.size === 9 && supportsSimd()
    ? new BandsWithFallback(board, forbidden)
    : learningEngine(board, forbidden),
);
const bands = /* @__PURE__ */ withSolveSlice(bandsEngine);

/** Without the two engines that are there only for comparison, which would cost a download 4 KB. */
export const fastEngines: Engines = { auto, bands, learning: learningEngine };

export const webAssemblyEngines: Engines = {
  auto,
  dlx: dlxEngine,
  backtrack: (board) => new Backtracking(board),
  bands,
  learning: learningEngine,
};
