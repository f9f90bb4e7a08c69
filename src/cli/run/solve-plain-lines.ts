// `solve` on plain lines: the same output as solving them one by one, but without creating a Board for each.
import { findClashes } from '../../board/clashes.js';
import type { Task } from '../../core/task.js';
import type { SolveOptions, SolveResult, SolveStatus } from '../../solve/calls.js';
import { webAssemblyEngines as engines } from '../../solve/engines/webassembly.js';
import { LINE_BYTES, LINE_STATUSES, type SolvedLines, solveLinesTask } from '../../solve/plain-lines.js';
import { asBuffer, LINE_FEED, lineOf } from '../input/batch.js';
import { canonicalText, positionOfLine } from '../input/plain-lines.js';
import type { CommonFlags } from '../options/flags.js';
import { adviceFor, isSolved, type SolveLayoutFlags, solveJson, solveText } from '../output/solve-results.js';
import { EXIT_FAILED } from '../output/streams.js';
import { recycle, takeBuffer } from '../threads/buffers.js';
import type { PlainBatch, Report } from './answer.js';

type Flags = CommonFlags & SolveOptions & SolveLayoutFlags;

export function* solveLines(batch: PlainBatch, flags: Flags): Task<Report | undefined> {
  const { puzzles } = batch;
  const layout = flags.json ? 'json' : !flags.outputSymbols && flags.format;
  if (layout !== 'json' && layout !== 'line' && layout !== 'csv') return undefined;
  const solved = yield* solveLinesTask(engines, puzzles, flags, takeBuffer(puzzles.length));
  if (solved.consumed < puzzles.length) return undefined;
  const failures = LINE_STATUSES.filter(
    (status, code) => !isSolved(status) && solved.statuses.includes(code),
  );
  const report = {
    warnings: [],
    advice: failures.map((status) => adviceFor(status)).find(Boolean),
    exitStatus: failures.length > 0 ? EXIT_FAILED : 0,
  };
  const { solutions } = solved;
  if (layout === 'line' && failures.length === 0)
    return { ...report, output: solutions, moved: solutions.buffer };
  const output = layout === 'csv' ? csvOutput(batch, solved) : linesOfOutput(batch, solved, flags);
  recycle(solutions.buffer);
  return { ...report, output, moved: typeof output === 'string' ? undefined : output.buffer };
}

const STATUS_FIELDS = LINE_STATUSES.map((status) => Buffer.from(`,${status}\n`));
const LONGEST_RESULT = LINE_BYTES + ',multiple\n'.length;
const [CARRIAGE_RETURN, COMMA] = Buffer.from('\r,');

/** Each row as it came, or else its puzzle, and then its solution and its status. */
function csvOutput({ puzzles, rows }: PlainBatch, { statuses, solutions }: SolvedLines): Uint8Array {
  const own = rows instanceof Uint8Array ? asBuffer(rows) : Buffer.from(canonicalText(puzzles), 'latin1');
  const room = statuses.length * LONGEST_RESULT;
  // With all three in one buffer, `copyWithin` moves the parts without making a view of each.
  const output = takeBuffer(room + own.length + solutions.length);
  const solutionsAt = room + own.length;
  output.set(own, room);
  output.set(solutions, solutionsAt);
  let length = 0;
  for (let index = 0, start = 0; index < statuses.length; index++) {
    const lineFeed = own.indexOf(LINE_FEED, start);
    const end = lineFeed - Number(own[lineFeed - 1] === CARRIAGE_RETURN);
    output.copyWithin(length, room + start, room + end);
    length += end - start;
    output[length++] = COMMA;
    const solution = solutionsAt + index * LINE_BYTES;
    if (LINE_STATUSES[statuses[index]] !== 'none' && output[solution] !== 0) {
      output.copyWithin(length, solution, solution + LINE_BYTES - 1);
      length += LINE_BYTES - 1;
    }
    const status = STATUS_FIELDS[statuses[index]];
    for (let at = 0; at < status.length; at++) output[length++] = status[at];
    start = lineFeed + 1;
  }
  return output.subarray(0, length);
}

function linesOfOutput(batch: PlainBatch, { statuses, solutions }: SolvedLines, flags: Flags): string {
  const puzzleText = flags.json ? canonicalText(batch.puzzles) : '';
  const solutionText = asBuffer(solutions).toString('latin1');
  let output = '';
  for (let index = 0, at = 0; index < statuses.length; index++, at += LINE_BYTES) {
    const status = LINE_STATUSES[statuses[index]];
    const solution = solutionText.slice(at, at + LINE_BYTES - 1);
    if (status === 'none' || solutions[at] === 0) output += unsolvedLine(batch, index, status, flags);
    else if (!flags.json) output += isSolved(status) ? solution : `${status} ${solution}`;
    else {
      const puzzle = puzzleText.slice(at, at + LINE_BYTES - 1);
      output += `{"puzzle":"${puzzle}","status":"${status}","solution":"${solution}","line":${lineOf(batch, index)}}`;
    }
    output += '\n';
  }
  return output;
}

function unsolvedLine(batch: PlainBatch, index: number, status: SolveStatus, flags: Flags): string {
  const board = positionOfLine(batch.puzzles, index).givens;
  const result: SolveResult =
    status === 'none' ? { status, clashes: findClashes(board) } : { status: 'gave-up' };
  return flags.json
    ? JSON.stringify({ ...solveJson(board, result), line: lineOf(batch, index) })
    : solveText(board, result, flags);
}
