// `solve` on plain lines: the same output as solving them one by one, but without creating a Board for each.
import { findClashes } from '../../board/clashes.js';
import type { Task } from '../../core/task.js';
import type { SolveOptions, SolveResult, SolveStatus } from '../../solve/calls.js';
import { webAssemblyEngines as engines } from '../../solve/engines/webassembly.js';
import { LINE_BYTES, LINE_STATUSES, type SolvedLines, solveLinesTask } from '../../solve/plain-lines.js';
import { canonicalText, positionOfLine } from '../input/plain-lines.js';
import type { CommonFlags } from '../options/flags.js';
import { adviceFor, isSolved, type SolveLayoutFlags, solveJson, solveText } from '../output/solve-results.js';
import { EXIT_FAILED } from '../output/streams.js';
import { recycle, takeBuffer } from '../threads/buffers.js';
import type { Report } from './answer.js';

type Flags = CommonFlags & SolveOptions & SolveLayoutFlags;

export function* solveLines(puzzles: Uint8Array, flags: Flags): Task<Report | undefined> {
  if (!flags.json && (flags.format !== 'line' || flags.outputSymbols)) return undefined;
  const solved = yield* solveLinesTask(engines, puzzles, flags, takeBuffer(puzzles.length));
  if (solved.consumed < puzzles.length) return undefined;
  const failures = LINE_STATUSES.filter(
    (status, code) => !isSolved(status) && solved.statuses.includes(code),
  );
  const moved = solved.solutions.buffer;
  if (!flags.json && failures.length === 0)
    return { output: solved.solutions, moved, warnings: [], exitStatus: 0 };
  const output = linesOfOutput(puzzles, solved, flags);
  recycle(moved);
  return {
    output,
    warnings: [],
    advice: failures.map(adviceFor).find(Boolean),
    exitStatus: failures.length > 0 ? EXIT_FAILED : 0,
  };
}

function linesOfOutput(puzzles: Uint8Array, { statuses, solutions }: SolvedLines, flags: Flags): string {
  const puzzleText = flags.json ? canonicalText(puzzles) : '';
  const solutionText = Buffer.from(solutions.buffer, solutions.byteOffset, solutions.length).toString(
    'latin1',
  );
  let output = '';
  for (let index = 0, at = 0; index < statuses.length; index++, at += LINE_BYTES) {
    const status = LINE_STATUSES[statuses[index]];
    const solution = solutionText.slice(at, at + LINE_BYTES - 1);
    if (status === 'none' || solutions[at] === 0) output += unsolvedLine(puzzles, index, status, flags);
    else if (!flags.json) output += isSolved(status) ? solution : `${status} ${solution}`;
    else {
      const puzzle = puzzleText.slice(at, at + LINE_BYTES - 1);
      output += `{"puzzle":"${puzzle}","status":"${status}","solution":"${solution}"}`;
    }
    output += '\n';
  }
  return output;
}

function unsolvedLine(puzzles: Uint8Array, index: number, status: SolveStatus, flags: Flags): string {
  const board = positionOfLine(puzzles, index).givens;
  const result: SolveResult =
    status === 'none' ? { status, clashes: findClashes(board) } : { status: 'gave-up' };
  return flags.json ? JSON.stringify(solveJson(board, result)) : solveText(board, result, flags);
}
