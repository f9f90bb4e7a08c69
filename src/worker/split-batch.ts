import { DancingGridError } from '../core/errors.js';
import type { BatchResult } from '../solve/batch.js';
import type { SolveOptions } from '../solve/calls.js';
import { appendResults, joinPlainLines } from '../solve/plain-lines.js';
import type { Puzzle } from '../text/parse.js';
import { LineSender } from './line-sender.js';
import { puzzlesPerPart, runParts } from './parts.js';
import type { CallOptions, Pool } from './pool.js';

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

/** `solveAll`, shared among the workers. */
export async function solveAllInParts(
  pool: Pool,
  puzzles: string | readonly Puzzle[],
  allOptions: SolveOptions & CallOptions = {},
): Promise<BatchResult[]> {
  const { onProgress, ...options } = allOptions;
  const list = (typeof puzzles === 'string' ? await listOf(pool, puzzles, options) : puzzles) as Puzzle[];
  if (!Array.isArray(list) || list.length < 2) {
    return (await pool.call('solveAll', [puzzles, allOptions])) as BatchResult[];
  }

  const length = puzzlesPerPart(pool, list.length);
  const sender = new LineSender(pool, options);
  /** The plain lines that a part starts with go as bytes. The rest go as they are. */
  async function run(part: number): Promise<BatchResult[]> {
    const start = part * length;
    const lines = joinPlainLines(list, start, length);
    const results: BatchResult[] = [];
    const solved =
      lines &&
      (await sender.solve(lines.length, (text) => new TextEncoder().encodeInto(lines, text).written));
    if (solved) {
      appendResults(results, solved.statuses, new TextDecoder().decode(solved.solutions));
      sender.reuse(solved);
    }
    const rest = list.slice(start + results.length, start + length);
    try {
      return rest.length > 0
        ? results.concat((await pool.call('solveAll', [rest, options])) as BatchResult[])
        : results;
    } catch (error) {
      throw renumbered(error, start + results.length);
    }
  }
  const all: BatchResult[] = [];
  await runParts(
    pool,
    { count: Math.ceil(list.length / length), run, collect: (part) => all.push(...part) },
    allOptions,
  );
  return all;
}
