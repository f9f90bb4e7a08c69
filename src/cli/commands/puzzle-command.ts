import type { Command } from 'commander';
import {
  boxOption,
  type CommonFlags,
  inputOptions,
  jsonOption,
  marksOption,
  sizeOption,
  symbolsOption,
} from '../options/flags.js';
import type { PuzzleCommand } from '../run/answer.js';
import { runPuzzles } from '../run/puzzles.js';
import { withVariants } from '../run/with-variants.js';
import { createCommand } from './create-command.js';

/** A command that answers each puzzle of its input in turn. It has `--json` and the flags for input already. */
export function puzzleCommand<Flags extends CommonFlags>(spec: PuzzleCommand<Flags>): Command {
  const options = [
    ...(spec.options ?? []),
    jsonOption(),
    sizeOption(),
    boxOption(),
    symbolsOption(),
    marksOption(),
    ...inputOptions(),
  ];
  return createCommand({ ...spec, options })
    .usage('[options] [FILE | PUZZLE | -]...')
    .argument('[input...]', 'files, or puzzles as text (default: standard input)')
    .action((inputs: string[], flags: Flags) => runPuzzles(withVariants(spec), inputs, flags));
}
