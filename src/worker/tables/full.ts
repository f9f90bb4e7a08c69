import { assistCalls } from '../../assist/worker-calls.js';
import { coverCalls } from '../../cover/worker-calls.js';
import { generateCalls } from '../../generate/worker-calls.js';
import { logicCalls } from '../../logic/worker-calls.js';
import { calls as solveCalls } from './solve.js';

/** The calls of `dancing-grid/worker/full`. */
export const calls = { ...solveCalls, ...coverCalls, ...logicCalls, ...assistCalls, ...generateCalls };
