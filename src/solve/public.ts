// What `dancing-grid` and `dancing-grid/pure` both export unchanged.
export type { Board, Box, Symbols } from '../board/board.js';
export type { Clash } from '../board/clashes.js';
export { DancingGridError, type ErrorCode } from '../core/errors.js';
export type { CountResult, ExactCount, Solutions } from '../engine/search.js';
export * from '../text/public.js';
export type { BatchResult } from './batch.js';
export type { CountOptions, SolveOptions, SolveResult, SolveStatus } from './calls.js';
export type { EngineName } from './engines/registry.js';
