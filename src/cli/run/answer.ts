// What a command that answers puzzles gives to the code that runs it.
import type { Position } from '../../board/board.js';
import type { Task } from '../../core/task.js';
import type { CommandHelp } from '../commands/create-command.js';
import type { Batch } from '../input/batch.js';
import type { Movable } from '../threads/thread-pool.js';

/** What a command says about one puzzle. Only one of `text`, `json` and `csv` is called. */
export interface Answer {
  /** With no final newline. */
  text(): string;
  json(): object;
  /** The values of the command's `csvColumns`, by name. */
  csv?(): object;
  /** Makes the exit status 1. */
  failed?: boolean;
  /** A line for stderr, printed after the puzzle's file and line. */
  note?: string;
  /** A line for stderr at the end of the run, printed once however many puzzles give it. */
  advice?: string;
}

export type PlainBatch = Batch & { puzzles: Uint8Array };

export interface PuzzleCommand<Flags> extends CommandHelp {
  /**
   * `number` counts the puzzles of the whole run from 1. A DancingGridError marks the puzzle as invalid.
   * With `threadsOption()` among the options this may run in any thread, so it must keep no state.
   */
  answer(position: Position, flags: Flags, number: number): Answer | Task<Answer>;
  /** Answers many plain lines at once, if the flags allow it. The output is the same as that of `answer`. */
  answerLines?(batch: PlainBatch, flags: Flags): Task<Report | undefined> | undefined;
  /** The columns that `--format csv` adds, before `status`. */
  csvColumns?(flags: Flags): string[];
  /** Loads code that only some flags need, so that the command starts sooner without them. */
  prepare?(flags: Flags): Promise<void>;
  /** Whether each text is a single line. Otherwise a blank line separates the answers. */
  oneLine?(flags: Flags): boolean;
}

/** What to print for a job. */
export interface Report extends Movable {
  header?: string;
  output: string | Uint8Array;
  warnings: string[];
  advice?: string;
  exitStatus: number;
}

/** The columns that the command adds to its input, if it is to write CSV. */
export function resultColumns<Flags extends { json?: boolean }>(
  command: PuzzleCommand<Flags>,
  flags: Flags,
): string[] | undefined {
  return 'format' in flags && flags.format === 'csv' && !flags.json
    ? [...(command.csvColumns?.(flags) ?? []), 'status']
    : undefined;
}
