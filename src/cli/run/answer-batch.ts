// Answers one batch, in whichever thread it was sent to.

import type { Position } from '../../board/board.js';
import { DancingGridError } from '../../core/errors.js';
import type { Task } from '../../core/task.js';
import type { Batch, Fault } from '../input/batch.js';
import { lineOf } from '../input/batches.js';
import { positionOfLine } from '../input/plain-lines.js';
import { withEntries } from '../input/player-entries.js';
import type { CommonFlags } from '../options/flags.js';
import { EXIT_BAD_INPUT, EXIT_FAILED } from '../output/streams.js';
import { recycle } from '../threads/buffers.js';
import type { Answer, PuzzleCommand, Report } from './answer.js';

export interface Job extends Batch {
  source: string;
  /** The number of its first puzzle in the whole run, from 1. */
  first: number;
}

export class Answerer<Flags extends CommonFlags> {
  readonly #command: PuzzleCommand<Flags>;
  readonly #flags: Flags;
  readonly #entries?: Uint8Array;

  constructor(command: PuzzleCommand<Flags>, flags: Flags, entries?: Uint8Array) {
    this.#command = command;
    this.#flags = flags;
    this.#entries = entries;
  }

  *answerAll(job: Job): Task<Report> {
    const { puzzles } = job;
    const atOnce = puzzles instanceof Uint8Array && this.#command.answerLines?.(puzzles, this.#flags);
    const report = (atOnce && (yield* atOnce)) || (yield* this.#answerEach(job));
    recycle(job.moved);
    return report;
  }

  *#answerEach(job: Job): Task<Report> {
    const { source, first, puzzles } = job;
    const { json } = this.#flags;
    const gap = json || this.#command.oneLine?.(this.#flags) ? '' : '\n';
    const report = { output: '', warnings: [], exitStatus: 0 } as Report;
    for (let index = 0; index < job.count; index++) {
      const line = lineOf(job, index);
      const puzzle = puzzles instanceof Uint8Array ? positionOfLine(puzzles, index) : puzzles[index];
      const result = 'givens' in puzzle ? yield* this.#answer(puzzle, first + index) : puzzle;
      const isFault = 'message' in result;
      const answer = isFault ? invalid(result, source, result.line ?? line) : result;
      report.output += `${first + index > 1 ? gap : ''}${json ? JSON.stringify(answer.json()) : answer.text()}\n`;
      if (answer.note) report.warnings.push(withLocation(answer.note, source, line));
      if (answer.failed)
        report.exitStatus = Math.max(report.exitStatus, isFault ? EXIT_BAD_INPUT : EXIT_FAILED);
      report.advice ??= answer.advice;
      yield { found: 0 };
    }
    return report;
  }

  *#answer(position: Position, number: number): Task<Answer | Fault> {
    try {
      const complete = this.#entries ? withEntries(position, this.#entries) : position;
      const work = this.#command.answer(complete, this.#flags, number);
      return 'next' in work ? yield* work : work;
    } catch (error) {
      if (error instanceof DancingGridError) return { message: error.message };
      throw error;
    }
  }
}

function invalid({ message }: Fault, file: string, line: number): Answer {
  return {
    text: () => 'invalid',
    json: () => ({ status: 'invalid', error: message, file, line }),
    failed: true,
    note: message,
  };
}

/** Puts the source and the line before a message. The reader's messages already begin with a line. */
function withLocation(message: string, source: string, line: number): string {
  return `${source}, ${/^Line \d/.test(message) ? `l${message.slice(1)}` : `line ${line}: ${message}`}`;
}
