import { warnOfUnknownOptions } from '../core/options.js';
import { runToEnd } from '../core/task.js';
import type { ExactCount } from '../engine/search.js';
import type { CountOptions } from '../solve/calls.js';
import { countTask } from '../solve/count/count.js';
import { countByStructure } from '../solve/count/structure.js';
import { webAssemblyEngines as engines } from '../solve/engines/webassembly.js';
import { COUNT_OPTIONS } from '../solve/option-names.js';
import type { Puzzle } from '../text/parse.js';

export { DancingGridError } from '../core/errors.js';
export type { CountOptions, ExactCount };

/** The `count` of `dancing-grid`, with more ways to avoid listing. It can finish any 9×9, even the empty one. */
export function count(puzzle: Puzzle, options?: CountOptions): ExactCount {
  warnOfUnknownOptions('count', options, COUNT_OPTIONS);
  return runToEnd(countTask(engines, puzzle, options, countByStructure));
}
