import { assistCalls } from '../../assist/worker-calls.js';
import type { Task } from '../../core/task.js';
import { coverCalls } from '../../cover/worker-calls.js';
import { webAssemblyLinks } from '../../engine/cover/links-webassembly.js';
import { generateCalls } from '../../generate/worker-calls.js';
import { logicCalls } from '../../logic/worker-calls.js';
import { type BytesOptions, type BytesResult, solveBytesTask } from '../../solve/bytes.js';
import { countByStructure } from '../../solve/count/structure.js';
import { type Effort, type EffortOptions, effortTask } from '../../solve/effort.js';
import { webAssemblyEngines } from '../../solve/engines/webassembly.js';
import { pictureCalls } from '../../svg/worker-calls.js';
import { toRows } from '../../text/format.js';
import type { Puzzle } from '../../text/parse.js';
import { variantCalls } from './variants.js';

/** The calls of `dancing-grid/worker/full`. */
export const calls = {
  ...variantCalls(webAssemblyEngines, countByStructure),
  toRows,
  solveBytes: (bytes: Uint8Array, options?: BytesOptions): Task<BytesResult> =>
    solveBytesTask(webAssemblyEngines, bytes, options),
  effort: (puzzle: Puzzle, options?: EffortOptions): Task<Effort> =>
    effortTask(webAssemblyLinks, puzzle, options),
  ...coverCalls,
  ...logicCalls,
  ...assistCalls,
  ...generateCalls,
  ...pictureCalls,
};
