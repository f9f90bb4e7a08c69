// A whole file of 9×9 lines, from bytes to bytes. It needs no reader, so that it bundles small.
import { badOption, checkOptions, DancingGridError } from '../core/errors.js';
import type { OptionNames } from '../core/options.js';
import { reporting, type Task } from '../core/task.js';
import type { SolveOptions } from './calls.js';
import type { Engines } from './engines/registry.js';
import { LINE_BYTES, solveLinesTask, solveLineTask } from './plain-lines.js';

export type BytesOptions = Pick<SolveOptions, 'first' | 'timeoutMs'>;

export const BYTES_OPTIONS: OptionNames<BytesOptions> = { timeoutMs: '', first: 'unique' };

/** Each array has a buffer of its own, which `postMessage` can transfer. */
export interface BytesResult {
  /** A byte for each puzzle: an index into `STATUSES`. */
  statuses: Uint8Array;
  /** 82 bytes of ASCII for each puzzle: its solution, or 81 dots if none was found, and a line feed. */
  solutions: Uint8Array;
}

const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;
const DOT = 0x2e;
/** Progress is reported after this many bytes. */
const RUN_BYTES = 2048 * LINE_BYTES;

export function* solveBytesTask(
  engines: Engines,
  text: Uint8Array,
  options: BytesOptions = {},
): Task<BytesResult> {
  checkOptions(options);
  if (text?.BYTES_PER_ELEMENT !== 1) throw badOption('bytes', 'a Uint8Array', text);
  const statuses = new Uint8Array((text.length + 1) / LINE_BYTES);
  const solutions = new Uint8Array(statuses.length * LINE_BYTES);
  let done = 0;
  // The kernel takes each run of plain lines. The line that ends the run is read here.
  for (let at = 0, skipped = 0; at < text.length; ) {
    const fraction = at / text.length;
    const rest = [solutions.subarray(done * LINE_BYTES), statuses.subarray(done)] as const;
    const lines = solveLinesTask(engines, text.subarray(at, at + RUN_BYTES), options, ...rest);
    const run = yield* reporting(lines, done, fraction);
    at += run.consumed;
    done += run.statuses.length;
    if (run.consumed) continue;

    let end = at;
    while (end < text.length && text[end] !== LINE_FEED && text[end] !== CARRIAGE_RETURN) end++;
    const cells = cellsOf(text.subarray(at, end), done + skipped + 1);
    if (cells) {
      const solution = solutions.subarray(done * LINE_BYTES);
      statuses[done] = yield* reporting(
        solveLineTask(engines.auto, cells, solution, options),
        done,
        fraction,
      );
      solution[81] = LINE_FEED;
      done++;
    } else {
      skipped++;
    }
    at = end + (text[end] === CARRIAGE_RETURN && text[end + 1] === LINE_FEED ? 2 : 1);
    yield { found: done, fraction };
  }
  fillUnsolved(statuses, solutions);
  return { statuses: statuses.subarray(0, done), solutions: solutions.subarray(0, done * LINE_BYTES) };
}

/** The 81 cells of a line, without the spaces or byte order mark around them. Nothing for a blank line or a comment. */
function cellsOf(bytes: Uint8Array, line: number): Uint8Array | undefined {
  const text = new TextDecoder().decode(bytes);
  const [valid, cells] = /^\s*([.\d]*)(?:\s*(?:#.*)?$)?/s.exec(text) as RegExpExecArray;
  if (valid === text && !cells) return undefined;
  if (valid === text && cells.length === 81) return new TextEncoder().encode(cells);
  const column = valid.length + 1;
  const found =
    valid === text ? `${cells.length} cells` : `${JSON.stringify(text[column - 1])} in column ${column}`;
  throw new DancingGridError(
    'bad-puzzle',
    `Line ${line}: found ${found}, but a line must be 81 of ".0123456789" in ASCII. solveAll reads other layouts.`,
    valid === text ? { line } : { line, column },
  );
}

export function fillUnsolved(statuses: Uint8Array, solutions: Uint8Array): void {
  for (let index = 0, at = 0; index < statuses.length; index++, at += LINE_BYTES) {
    // Only `none` (0) and `gave-up` (3) can lack a solution, so most lines need not be fetched from memory.
    if (statuses[index] % 3 === 0 && !solutions[at]) solutions.fill(DOT, at, at + 81);
  }
}
