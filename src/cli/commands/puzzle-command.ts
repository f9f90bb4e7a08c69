import type { Command } from 'commander';
import type { Position } from '../../board/board.js';
import type { Task } from '../../core/task.js';
import { boxOption, type CommonFlags, jsonOption, sizeOption, symbolsOption } from '../options/flags.js';
import type { Report } from '../run/answer-batch.js';
import { runPuzzles } from '../run/puzzles.js';
import { type CommandHelp, createCommand } from './create-command.js';

/** What a command says about one puzzle. Only one of `text` and `json` is called. */
export interface Answer {
  /** With no final newline. */
  text(): string;
  json(): object;
  /** Makes the exit status 1. */
  failed?: boolean;
  /** A line for stderr, which gets the puzzle's file and line in front. */
  note?: string;
  /** A line for stderr at the end of the run, printed once however many puzzles give it. */
  advice?: string;
}

export interface PuzzleCommand<Flags> extends CommandHelp {
  /**
   * `number` counts the puzzles of the whole run from 1. A DancingGridError marks the puzzle as invalid.
   * With `threadsOption()` among the options this may run in any thread, so it must keep no state.
   */
  answer(position: Position, flags: Flags, number: number): Answer | Task<Answer>;
  /** Answers many plain lines at once, where the flags allow a faster way to the output of `answer`. */
  answerLines?(lines: Uint8Array, flags: Flags): Task<Report | undefined> | undefined;
  /** Whether each text is a single line. Otherwise a blank line stands between answers. */
  oneLine?(flags: Flags): boolean;
}

/** A command that answers each puzzle of its input in turn. It has `--size --box --symbols --json` already. */
export function puzzleCommand<Flags extends CommonFlags>(spec: PuzzleCommand<Flags>): Command {
  const options = [...(spec.options ?? []), jsonOption(), sizeOption(), boxOption(), symbolsOption()];
  return createCommand({ ...spec, options })
    .usage('[options] [FILE | PUZZLE | -]...')
    .argument('[input...]', 'files, or puzzles as text (default: standard input)')
    .action((inputs: string[], flags: Flags) => runPuzzles(spec, inputs, flags));
}
