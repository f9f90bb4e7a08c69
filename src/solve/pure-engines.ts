import { Backtracking } from '../engine/backtrack.js';
import { javaScriptLinks } from '../engine/links-javascript.js';
import type { Engines } from './engines.js';
import { linksEngine } from './links-engine.js';

const dlx = linksEngine(javaScriptLinks);

export const pureEngines: Engines = {
  auto: dlx,
  dlx,
  backtrack: (board, forbidden) => new Backtracking(board, forbidden),
};
