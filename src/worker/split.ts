import type { BatchResult } from '../solve/batch.js';
import type { SolveOptions } from '../solve/calls.js';
import type { Puzzle } from '../text/parse.js';
import type { CallOptions, Pool } from './pool.js';

/** Small enough that a page is not held up while a part's results arrive. */
const MAX_PART = 2048;
/** Several parts for each worker, so that they end together although puzzles differ. */
const PARTS_PER_WORKER = 16;

const LINE_THAT_IS_NOT_PLAIN = /^(?!(?:[.\d]{81})?$)/m;

/** Only lines of 81 cells can be told apart without the readers, which are in the workers. */
async function listOf(pool: Pool, text: string, options: object): Promise<readonly Puzzle[]> {
  const lines = !LINE_THAT_IS_NOT_PLAIN.test(text) && text.match(/.+/g);
  return lines || ((await pool.call('parseAll', [text, options])) as Puzzle[]);
}

/** `solveAll`, with each worker taking the next part of the list as soon as it is free. */
export async function solveAllInParts(
  pool: Pool,
  puzzles: string | readonly Puzzle[],
  allOptions: SolveOptions & CallOptions = {},
): Promise<BatchResult[]> {
  const whole = (): Promise<unknown> => pool.call('solveAll', [puzzles, allOptions]);
  const { onProgress, ...options } = allOptions;
  const list = typeof puzzles === 'string' ? await listOf(pool, puzzles, options) : puzzles;
  if (!Array.isArray(list) || list.length < 2) return (await whole()) as BatchResult[];

  const length = Math.min(MAX_PART, Math.ceil(list.length / (pool.size * PARTS_PER_WORKER)));
  const results = new Array<BatchResult>(list.length);
  let next = 0;
  let found = 0;
  async function work(): Promise<void> {
    while (next < list.length) {
      let at = next;
      next += length;
      const part = (await pool.call('solveAll', [list.slice(at, next), options])) as BatchResult[];
      for (const result of part) results[at++] = result;
      found += part.length;
      onProgress?.({ found, fraction: found / list.length });
    }
  }
  try {
    await Promise.all(Array.from({ length: pool.size }, work));
    return results;
  } finally {
    next = list.length;
  }
}
