// What the worker entries all export.
export type { Board, Box, Symbols } from '../board/board.js';
export { DancingGridError, type ErrorCode } from '../core/errors.js';
export type { Progress } from '../core/task.js';
export type { CountResult } from '../engine/search.js';
export type { BatchResult } from '../solve/batch.js';
export type { CountOptions, SolveOptions, SolveResult } from '../solve/calls.js';
export type { Puzzle } from '../text/parse.js';
export type { CallOptions } from './pool.js';
export type { SolverOptions } from './solver.js';
