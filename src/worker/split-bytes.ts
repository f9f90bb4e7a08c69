import { badOption, checkOptions, DancingGridError } from '../core/errors.js';
import { type BytesOptions, type BytesResult, fillUnsolved } from '../solve/bytes.js';
import { LINE_BYTES, type SolvedLines } from '../solve/plain-lines.js';
import { LineSender } from './line-sender.js';
import { puzzlesPerPart, runParts } from './parts.js';
import type { CallOptions, Pool } from './pool.js';

const LINE_FEED = 0x0a;

/** Where each part starts, and where the last ends. Every cut follows a line feed. */
function cutsOf(bytes: Uint8Array, puzzles: number): number[] {
  const cuts = [0];
  do
    cuts.push(bytes.indexOf(LINE_FEED, cuts[cuts.length - 1] + puzzles * LINE_BYTES - 1) + 1 || bytes.length);
  while (cuts[cuts.length - 1] < bytes.length);
  return cuts;
}

/** A worker counts lines from the start of its part. The caller needs the number in the whole file. */
function renumbered(error: unknown, before: Uint8Array): unknown {
  if (!(error instanceof DancingGridError && error.line)) return error;
  const line =
    error.line + before.reduce((ends, byte, at) => ends + Number(endsLine(byte, before[at + 1])), 0);
  return new DancingGridError(error.code, error.message.replace(/\d+/, `${line}`), {
    line,
    column: error.column,
  });
}

function endsLine(byte: number, next: number): boolean {
  return byte === LINE_FEED || (byte === 0x0d && next !== LINE_FEED);
}

function copy(from: Uint8Array, to: Uint8Array): number {
  to.set(from);
  return from.length;
}

/** `solveBytes`, shared among the workers. The caller's array is only read. */
export async function solveBytesInParts(
  pool: Pool,
  bytes: Uint8Array,
  allOptions: BytesOptions & CallOptions = {},
): Promise<BytesResult> {
  checkOptions(allOptions);
  if (bytes?.BYTES_PER_ELEMENT !== 1) throw badOption('bytes', 'a Uint8Array', bytes);
  const { first, timeoutMs, signal } = allOptions;
  const options = { first, timeoutMs, signal };
  const statuses = new Uint8Array((bytes.length + 1) / LINE_BYTES);
  const solutions = new Uint8Array(statuses.length * LINE_BYTES);
  const cuts = cutsOf(bytes, puzzlesPerPart(pool, statuses.length + 1));
  const sender = new LineSender(pool, options);
  let done = 0;
  /** The plain lines that a part starts with take the short cut. The rest are read by `solveBytes`. */
  async function run(part: number): Promise<[SolvedLines, BytesResult?]> {
    const lines = bytes.subarray(cuts[part], cuts[part + 1]);
    const plain = (await sender.solve(lines.length, (text) => copy(lines, text))) as SolvedLines;
    if (plain.consumed === lines.length) return [plain];
    const rest = new Uint8Array(lines.subarray(plain.consumed));
    try {
      return [plain, (await pool.call('solveBytes', [rest, options], [rest.buffer])) as BytesResult];
    } catch (error) {
      throw renumbered(error, bytes.subarray(0, cuts[part] + plain.consumed));
    }
  }
  function collect([plain, rest]: [SolvedLines, BytesResult?]): number {
    fillUnsolved(plain.statuses, plain.solutions);
    for (const result of rest ? [plain, rest] : [plain]) {
      copy(result.solutions, solutions.subarray(done * LINE_BYTES));
      done += copy(result.statuses, statuses.subarray(done));
    }
    sender.reuse(plain);
    return done;
  }
  await runParts(pool, { count: cuts.length - 1, run, collect }, allOptions);
  return { statuses: statuses.subarray(0, done), solutions: solutions.subarray(0, done * LINE_BYTES) };
}
