// Answers one batch, in whichever thread it was sent to.

import { filledBoard, type Position } from '../../board/board.js';
import { DancingGridError } from '../../core/errors.js';
import type { Task } from '../../core/task.js';
import { type Batch, type Fault, fieldsOfRows, lineOf } from '../input/batch.js';
import { positionOfLine } from '../input/plain-lines.js';
import { withEntries } from '../input/player-entries.js';
import type { CommonFlags } from '../options/flags.js';
import { boardText } from '../output/boards.js';
import { rowWithResults, showsPuzzle } from '../output/csv.js';
import { EXIT_BAD_INPUT, EXIT_FAILED } from '../output/streams.js';
import { recycle } from '../threads/buffers.js';
import { type Answer, type PuzzleCommand, type Report, resultColumns } from './answer.js';

export interface Job extends Batch {
  source: string;
  /** The number of its first puzzle in the whole run, from 1. */
  first: number;
  /** A CSV header to print before its output. */
  header?: string;
}

export class Answerer<Flags extends CommonFlags> {
  readonly #command: PuzzleCommand<Flags>;
  readonly #flags: Flags;
  readonly #entries?: Uint8Array;
  readonly #columns?: string[];

  constructor(command: PuzzleCommand<Flags>, flags: Flags, entries?: Uint8Array) {
    this.#command = command;
    this.#flags = flags;
    this.#entries = entries;
    this.#columns = resultColumns(command, flags);
  }

  *answerAll(job: Job): Task<Report> {
    const { puzzles } = job;
    const atOnce =
      puzzles instanceof Uint8Array && this.#command.answerLines?.({ ...job, puzzles }, this.#flags);
    const report = (atOnce && (yield* atOnce)) || (yield* this.#answerEach(job));
    recycle(job.moved);
    return { ...report, header: job.header };
  }

  *#answerEach(job: Job): Task<Report> {
    const { source, first, puzzles } = job;
    const rows = fieldsOfRows(job);
    const gap = this.#flags.json || this.#columns || this.#command.oneLine?.(this.#flags) ? '' : '\n';
    const report = { output: '', warnings: [], exitStatus: 0 } as Report;
    for (let index = 0; index < job.count; index++) {
      const line = lineOf(job, index);
      const puzzle = puzzles instanceof Uint8Array ? positionOfLine(puzzles, index) : puzzles[index];
      const result = 'givens' in puzzle ? yield* this.#answer(puzzle, first + index) : puzzle;
      const isFault = 'message' in result;
      const answer = isFault ? invalid(result, source, result.line ?? line) : result;
      const output = this.#columns
        ? csvOf(answer, this.#columns, puzzle, job.table, rows?.[index])
        : this.#textOf(answer, line);
      report.output += `${first + index > 1 ? gap : ''}${output}\n`;
      if (answer.note) report.warnings.push(withLocation(answer.note, source, line));
      if (answer.failed)
        report.exitStatus = Math.max(report.exitStatus, isFault ? EXIT_BAD_INPUT : EXIT_FAILED);
      report.advice ??= answer.advice;
      yield { found: 0 };
    }
    return report;
  }

  #textOf(answer: Answer, line: number): string {
    if (!this.#flags.json) return answer.text();
    const object: { line?: number } = answer.json();
    return JSON.stringify({ ...object, line: object.line ?? line });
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

function csvOf(
  answer: Answer,
  columns: string[],
  puzzle: Position | Fault,
  table: Job['table'],
  fields: string[] = [],
): string {
  const values = answer.csv?.() as Record<string, unknown>;
  const results = columns.map((column) => values[column]);
  if (!showsPuzzle(table, columns)) return rowWithResults(fields, table?.width ?? 0, results);
  const text = 'givens' in puzzle ? boardText(filledBoard(puzzle), { format: 'line' }) : puzzle.text;
  return rowWithResults([text ?? ''], 1, results);
}

function invalid({ message }: Fault, file: string, line: number): Answer {
  return {
    text: () => 'invalid',
    json: () => ({ status: 'invalid', error: message, file, line }),
    csv: () => ({ status: 'invalid' }),
    failed: true,
    note: message,
  };
}

/** Puts the source and the line before a message. The reader's messages already begin with a line. */
function withLocation(message: string, source: string, line: number): string {
  return `${source}, ${/^Line \d/.test(message) ? `l${message.slice(1)}` : `line ${line}: ${message}`}`;
}
