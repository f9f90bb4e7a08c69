import type { Command } from 'commander';
import { checkCommand } from './commands/check.js';
import { coverCommand } from './commands/cover.js';
import { explainCommand } from './commands/explain.js';
import { generateCommand } from './commands/generate.js';
import { hintCommand } from './commands/hint.js';
import { knuthCommand } from './commands/knuth.js';
import { proveCommand } from './commands/prove.js';
import { rateCommand } from './commands/rate.js';
import { bookletCommand } from './commands/setting/booklet.js';
import { canonicalCommand, shuffleCommand } from './commands/setting/equivalents.js';
import { minimizeCommand, redundantCommand } from './commands/setting/minimize.js';
import { trueCandidatesCommand } from './commands/setting/true-candidates.js';
import { sweepCommand } from './commands/sweep.js';

/** The commands that are loaded on demand, in the order in which the help lists them. */
export function moreCommands(): Command[] {
  return [
    sweepCommand(),
    checkCommand(),
    proveCommand(),
    hintCommand(),
    explainCommand(),
    rateCommand(),
    generateCommand(),
    trueCandidatesCommand(),
    minimizeCommand(),
    redundantCommand(),
    canonicalCommand(),
    shuffleCommand(),
    bookletCommand(),
    coverCommand(),
    knuthCommand(),
  ];
}
