import type { Task } from '../../core/task.js';
import type { SolveOptions } from '../../solve/calls.js';
import { webAssemblyEngines as engines } from '../../solve/engines/webassembly.js';
import { type SolvedLines, solveLinesTask } from '../../solve/plain-lines.js';
import { allowsPlain } from '../../text/formats/plain-line.js';
import { checkedOptions } from '../../text/options.js';

/** A short cut for `LineSender`. It is in no table, so that users cannot call it. */
export function solveLines(
  text: Uint8Array,
  solutions: Uint8Array,
  options: SolveOptions,
): Task<SolvedLines> {
  const lines = allowsPlain(checkedOptions(options)) ? text : new Uint8Array();
  return solveLinesTask(engines, lines, options, solutions);
}
