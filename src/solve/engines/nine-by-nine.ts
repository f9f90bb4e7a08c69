import { supportsSimd } from '../../engine/runtime/webassembly.js';
import { learningEngine } from './any-size.js';
import { BandsWithFallback, withSolveSlice } from './bands-with-fallback.js';
import type { Engines } from './registry.js';

/** The fewest engines that solve any 9×9 quickly, for an entry that must be small. */
export const nineByNineEngines: Engines = {
  auto: /* @__PURE__ */ withSolveSlice((board) =>
    supportsSimd() ? new BandsWithFallback(board) : learningEngine(board),
  ),
};
