import { Backtracking } from '../engine/backtrack.js';
import type { Engine } from './engines.js';

export const dlxEngine: Engine = (board) => new Backtracking(board);
