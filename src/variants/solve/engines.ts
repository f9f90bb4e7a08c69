import { type Board, isVariant } from '../../board/board.js';
import { badOption } from '../../core/errors.js';
import { type Engine, type EngineName, type Engines, pickEngine } from '../../solve/engines/registry.js';
import { fastEngines } from '../../solve/engines/webassembly.js';
import { variantEngine } from './engine.js';

/** Only `auto` knows rules and regions. A classic board may have any of the `classic` engines. */
export function engineFor(board: Board, name: EngineName = 'auto', classic: Engines = fastEngines): Engine {
  if (!isVariant(board)) return pickEngine(classic, name);
  if (name !== 'auto') throw badOption('engine', 'auto for a puzzle with rules or regions', name);
  return variantEngine;
}
