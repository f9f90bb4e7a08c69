import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { DancingGridError } from '../board/error.js';
import { examplesHelp } from './command.js';
import { shieldPuzzle } from './input.js';
import { EXIT_BAD_INPUT, endQuietlyWhenPipeCloses, raiseExitStatus, warn } from './output.js';

/** Each file in commands/ exports one function, which builds its command. */
const commands = Object.values(
  import.meta.glob<Record<string, () => Command>>('./commands/*.ts', { eager: true }),
).flatMap((file) => Object.values(file));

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

/** Commander passes no setting down to a command that was built on its own. */
function throwInsteadOfExiting(command: Command): Command {
  command.commands.forEach(throwInsteadOfExiting);
  return command.exitOverride().showHelpAfterError('(add --help for usage)');
}

export function createProgram(): Command {
  const program = new Command('dancing-grid')
    .description('Solves, counts, explains, rates and generates Sudoku, and solves exact-cover problems.')
    .version(version)
    .enablePositionalOptions()
    .addHelpText('after', examplesHelp(EXAMPLES))
    .addHelpText('after', EXIT_HELP);
  for (const build of commands) program.addCommand(build());
  return throwInsteadOfExiting(program);
}

export async function run(args: readonly string[]): Promise<void> {
  endQuietlyWhenPipeCloses();
  try {
    await createProgram().parseAsync(args.map(shieldPuzzle), { from: 'user' });
  } catch (error) {
    if (error instanceof DancingGridError) warn(`error: ${error.message}`);
    else if (!(error instanceof CommanderError)) throw error;
    else if (error.exitCode === 0) return;
    raiseExitStatus(EXIT_BAD_INPUT);
  }
}
