import { badOption, DancingGridError } from '../../core/errors.js';
import type { Task } from '../../core/task.js';
import { type BitsetsKernel, planBitsets, startBitsets } from '../../engine/cover/bitsets.js';
import { type ForcingKernel, ForcingSearch } from '../../engine/cover/forcing.js';
import type { FrameSearch } from '../../engine/cover/frame-search.js';
import type { GeneralMatrix } from '../../engine/cover/matrix.js';

export type CoverEngineName = 'auto' | 'links' | 'bitsets';

/** The kernels that an entry of the package hands to the shared code. */
export interface CoverEngines {
  links: ForcingKernel;
  bitsets?: BitsetsKernel;
}

export function checkEngine(engines: CoverEngines, name: CoverEngineName = 'auto'): CoverEngineName {
  if (name === 'auto' || Object.hasOwn(engines, name)) return name;
  throw badOption('engine', `one of auto, ${Object.keys(engines).join(', ')}`, name);
}

export function* startSearch(
  engines: CoverEngines,
  name: CoverEngineName,
  matrix: GeneralMatrix,
): Task<FrameSearch> {
  const plan = engines.bitsets && name !== 'links' ? planBitsets(matrix) : undefined;
  if (engines.bitsets && plan && (name === 'bitsets' || matrix.costs || isNarrow(matrix)))
    return startBitsets(engines.bitsets, plan);
  if (name !== 'bitsets') return yield* ForcingSearch.load(engines.links, matrix);
  throw new DancingGridError(
    'too-large',
    'The problem is too large for bitsets. Use the engine auto or links.',
  );
}

/** How many words the bitsets can read in the time that the links take to remove and restore a node. */
const WORDS_PER_UPDATE = 8;

/**
 * Compares what a node near the root costs each method. Bitsets read a column for every open item, however
 * little changed. Links touch only the options that the last choice ruled out.
 */
function isNarrow({ items, options, starts, entries, min }: GeneralMatrix): boolean {
  const size = starts[options];
  const lengths = new Int32Array(items);
  for (let entry = 0; entry < size; entry++) lengths[entries[entry]]++;
  const conflicts = lengths.reduce((sum, length) => sum + length * length, 0) / options;
  const open = min.reduce((sum, need) => sum + Math.sign(need), 0);
  return open * Math.ceil(options / 64) < WORDS_PER_UPDATE * conflicts * (size / options);
}
