import { type Board, isVariant } from '../../board/board.js';
import type { Engine } from '../../solve/engines/registry.js';
import { fastestToRestart } from '../../solve/repeated-solver.js';
import { variantEngine } from './engine.js';

/** The engine for a `RepeatedSolver` of this puzzle, whether it is classic or a variant. */
export function restartingEngineFor(puzzle: Board): Engine {
  return isVariant(puzzle) ? variantEngine : fastestToRestart(puzzle);
}
