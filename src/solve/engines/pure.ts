import { javaScriptLinks } from '../../engine/cover/links-javascript.js';
import { Backtracking } from '../../engine/sudoku/backtrack.js';
import { linksEngine } from './links.js';
import type { Engines } from './registry.js';

const dlx = linksEngine(javaScriptLinks);

export const pureEngines: Engines = {
  auto: dlx,
  dlx,
  backtrack: (board) => new Backtracking(board),
};
