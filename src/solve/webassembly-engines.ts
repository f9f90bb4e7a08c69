import { Backtracking } from '../engine/backtrack.js';
import { solveSlice } from '../engine/bands.js';
import { supportsSimd } from '../engine/webassembly.js';
import { dlxEngine } from './dlx.js';
import type { Engine, Engines } from './engines.js';
import { generalEngine, learningEngine } from './general.js';
import { bandsEngine, GuardedBands } from './nine.js';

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
