import { DancingGridError } from '../core/errors.js';
import type { BatchResult } from '../solve/batch.js';
import type { SolveOptions } from '../solve/calls.js';
import type { Puzzle } from '../text/parse.js';
import { unpackResults } from './packed-results.js';
import type { CallOptions, Pool } from './pool.js';
import { PROGRESS_MS } from './protocol.js';

/** Small enough that sending a part, or receiving its results, does not block a page. */
const MAX_PART = 4096;
/** Several parts for each worker, so that all finish at about the same time even if some puzzles are slow. */
const PARTS_PER_WORKER = 16;

const LINE_THAT_IS_NOT_PLAIN = /^(?!(?:[.\d]{81})?$)/m;

/** Splits a text into puzzles. Only lines of 81 cells can be split here; other text needs the reader in a worker. */
async function listOf(pool: Pool, text: string, options: object): Promise<unknown> {
  const lines = !LINE_THAT_IS_NOT_PLAIN.test(text) && text.match(/.+/g);
  return lines || (pool.size > 1 && pool.call('parseAll', [text, options]));
}

/** A worker counts puzzles from the start of its part. The caller needs the number in the whole list. */
function renumbered(error: unknown, start: number): unknown {
  if (!(error instanceof DancingGridError)) return error;
  const message = error.message.replace(/^Puzzle (\d+)/, (_, number) => `Puzzle ${start + Number(number)}`);
  return new DancingGridError(error.code, message, error);
}

/** `solveAll`, with each worker taking the next part of the list as soon as it is free. */
export async function solveAllInParts(
  pool: Pool,
  puzzles: string | readonly Puzzle[],
  allOptions: SolveOptions & CallOptions = {},
): Promise<BatchResult[]> {
  const { onProgress, ...options } = allOptions;
  const list = (typeof puzzles === 'string' ? await listOf(pool, puzzles, options) : puzzles) as Puzzle[];
  if (!Array.isArray(list) || list.length < 2) {
    return unpackResults((await pool.call('solveAll', [puzzles, allOptions])) as string);
  }

  const length = Math.min(MAX_PART, Math.ceil(list.length / (pool.size * PARTS_PER_WORKER)));
  const results = new Array<BatchResult>(list.length);
  const errors: unknown[] = [];
  let parts = 0;
  let found = 0;
  let nextProgress = 0;
  async function work(): Promise<void> {
    while (parts * length < list.length && errors.length === 0) {
      const part = parts++;
      let at = part * length;
      try {
        const packed = await pool.call('solveAll', [list.slice(at, at + length), options]);
        for (const result of unpackResults(packed as string)) results[at++] = result;
        found += at - part * length;
        if (performance.now() < nextProgress) continue;
        nextProgress = performance.now() + PROGRESS_MS;
        onProgress?.({ found, fraction: found / list.length });
      } catch (error) {
        errors[part] = renumbered(error, at);
      }
    }
  }
  await Promise.all(Array.from({ length: pool.size }, work));
  // Report the error that is earliest in the list, not the one that happened first.
  if (errors.length > 0) throw Object.values(errors)[0];
  return results;
}
