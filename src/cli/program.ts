import { isMainThread } from 'node:worker_threads';
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { DancingGridError } from '../core/errors.js';
import { convertCommand } from './commands/convert.js';
import { countCommand } from './commands/count.js';
import { examplesHelp } from './commands/create-command.js';
import { solveCommand } from './commands/solve.js';
import { escapeLeadingDash } from './input/sources.js';
import { printable } from './output/printable.js';
import { EXIT_BAD_INPUT, endQuietlyWhenPipeCloses, raiseExitStatus, warn } from './output/streams.js';

const EXAMPLES = [
  'solve puzzle.txt',
  'solve --json < puzzles.csv',
  'count --limit 1000 puzzle.txt',
  'help solve',
];

const EXIT_HELP = `
Exit status:
  0  success
  1  no solution, several where one was wanted, or out of time
  2  bad input or usage`;

/** Commands added with `addCommand` do not inherit settings, so each one is configured. */
function throwInsteadOfExiting(command: Command): Command {
  command.commands.forEach(throwInsteadOfExiting);
  command.configureOutput({ outputError: (message, write) => write(printable(message)) });
  return command.exitOverride().showHelpAfterError('(add --help for usage)');
}

/** `name` is the command that will run. `solve`, `count` and `convert` skip loading the others, to start faster. */
export async function createProgram(name = ''): Promise<Command> {
  const program = new Command('dancing-grid')
    .description('Solves, counts, explains, rates and generates Sudoku, and solves exact-cover problems.')
    .version(version)
    .enablePositionalOptions()
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .addHelpText('after', examplesHelp(EXAMPLES))
    .addHelpText('after', EXIT_HELP);
  const commands = [solveCommand(), countCommand(), convertCommand()];
  if (!commands.some((command) => command.name() === name)) {
    commands.push(...(await import('./more-commands.js')).moreCommands());
  }
  for (const command of commands) program.addCommand(command);
  return throwInsteadOfExiting(program);
}

export async function run(args: readonly string[]): Promise<void> {
  if (isMainThread) endQuietlyWhenPipeCloses();
  try {
    const program = await createProgram(args[0]);
    await program.parseAsync(args.map(escapeLeadingDash), { from: 'user' });
  } catch (error) {
    if (error instanceof DancingGridError) warn(`error: ${error.message}`);
    else if (!(error instanceof CommanderError)) throw error;
    else if (error.exitCode === 0) return;
    raiseExitStatus(EXIT_BAD_INPUT);
  }
}
