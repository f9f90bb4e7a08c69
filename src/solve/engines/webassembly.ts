import { supportsSimd } from '../../engine/runtime/webassembly.js';
import { Backtracking } from '../../engine/sudoku/backtrack.js';
import { solveSlice } from '../../engine/sudoku/bands.js';
import { generalEngine, learningEngine } from './any-size.js';
import { bandsEngine, GuardedBands } from './bands-with-fallback.js';
import { dlxEngine } from './dlx.js';
import type { Engine, Engines } from './registry.js';

const auto: Engine = (board, forbidden) =>
  board.size === 9 && supportsSimd() ? new GuardedBands(board, forbidden) : generalEngine(board, forbidden);

function withShortCut(engine: Engine): Engine {
  engine.solveSlice = (text, wanted) => (supportsSimd() ? solveSlice(text, wanted) : undefined);
  return engine;
}

export const webAssemblyEngines: Engines = {
  auto: /* @__PURE__ */ withShortCut(auto),
  dlx: dlxEngine,
  backtrack: (board, forbidden) => new Backtracking(board, forbidden),
  bands: /* @__PURE__ */ withShortCut(bandsEngine),
  learning: learningEngine,
};
