import { Backtracking } from '../engine/backtrack.js';
import { dlxEngine } from './dlx.js';
import type { Engines } from './engines.js';
import { generalEngine, learningEngine } from './general.js';

export const webAssemblyEngines: Engines = {
  auto: generalEngine,
  dlx: dlxEngine,
  backtrack: (board) => new Backtracking(board),
  learning: learningEngine,
};
