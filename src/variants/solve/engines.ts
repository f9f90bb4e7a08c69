import { type Board, isVariant } from '../../board/board.js';
import { badOption } from '../../core/errors.js';
import { type Engine, type EngineName, type Engines, pickEngine } from '../../solve/engines/registry.js';
import { webAssemblyEngines } from '../../solve/engines/webassembly.js';
import { variantEngine } from './engine.js';

/** Only `auto` knows rules and regions. A classic board may have any classic engine. */
export function engineFor(board: Board, name: EngineName = 'auto'): Engine {
  if (!isVariant(board)) return pickEngine(webAssemblyEngines, name);
  if (name !== 'auto') throw badOption('engine', 'auto for a puzzle with rules or regions', name);
  return variantEngine;
}

/** The classic engines, with an `auto` that takes variants too. The others refuse them. */
export const variantEngines = /* @__PURE__ */ (() => {
  const engines = { ...webAssemblyEngines };
  for (const name of Object.keys(engines) as EngineName[]) {
    const engine: Engine = (board, forbidden) => engineFor(board, name)(board, forbidden);
    engine.solveSlice = engines[name]?.solveSlice;
    engines[name] = engine;
  }
  return engines as Engines;
})();
