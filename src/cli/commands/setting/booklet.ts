import { type Command, Option } from 'commander';
import type { Board } from '../../../board/board.js';
import { DancingGridError } from '../../../core/errors.js';
import { runToEnd } from '../../../core/task.js';
import { type BookletOptions, bookletHtml, FAULTS, PER_PAGE, solveForBooklet } from '../../../svg/booklet.js';
import { parseAll } from '../../../variants/parse.js';
import { puzzleSource, readWhole } from '../../input/sources.js';
import { boxOption, marksOption, sizeOption, symbolsOption, timeoutOption } from '../../options/flags.js';
import { EXIT_FAILED, raiseExitStatus, warn, write } from '../../output/streams.js';
import { createCommand } from '../create-command.js';

const MAX_FILE_BYTES = 16 << 20;

interface Flags extends Omit<BookletOptions, 'perPage'> {
  perPage?: string;
}

export function bookletCommand(): Command {
  return createCommand({
    name: 'booklet',
    summary: 'write puzzles as a printable HTML document',
    description:
      'Puts several puzzles on a page, with their titles and levels, and the solutions at the back.',
    options: [
      new Option('--title <text>', 'the heading of each page (default: Sudoku)'),
      new Option('--per-page <n>', 'puzzles on a page (default: 4, or 2 above 9×9)').choices(
        PER_PAGE.map(String),
      ),
      timeoutOption('give up on solving a puzzle after this long (default: 10)'),
      sizeOption(),
      boxOption(),
      symbolsOption(),
      marksOption(),
    ],
    examples: ['booklet puzzles.txt --title "Week 1" > week-1.html'],
  })
    .usage('[options] [FILE | PUZZLE | -]...')
    .argument('[input...]', 'files, or puzzles as text (default: standard input)')
    .action(writeBooklet);
}

async function writeBooklet(inputs: string[], { perPage, ...flags }: Flags): Promise<void> {
  const boards: Board[][] = [];
  for (const [index, input] of (inputs.length > 0 ? inputs : ['-']).entries()) {
    boards.push(await readBoards(input, `argument ${index + 1}`, flags));
  }
  const puzzles = runToEnd(solveForBooklet(boards.flat(), flags));
  await write(bookletHtml(puzzles, { ...flags, perPage: PER_PAGE.find((count) => `${count}` === perPage) }));
  for (const [index, { puzzle, status }] of puzzles.entries()) {
    for (const warning of puzzle.warnings ?? []) warn(`Puzzle ${index + 1}: ${warning}`);
    if (status === 'unique') continue;
    warn(`Puzzle ${index + 1}: ${FAULTS[status]}. The booklet says so beside it.`);
    raiseExitStatus(EXIT_FAILED);
  }
}

/** A damaged puzzle refuses the whole booklet, since the later ones would be misnumbered without it. */
async function readBoards(input: string, argument: string, flags: Flags): Promise<Board[]> {
  const source = puzzleSource(input, argument);
  const bytes = await readWhole(source, MAX_FILE_BYTES);
  try {
    const boards = parseAll(bytes, flags);
    if (boards.length === 0) throw new DancingGridError('bad-puzzle', 'Found no puzzle.');
    return boards;
  } catch (error) {
    throw error instanceof DancingGridError
      ? new DancingGridError(error.code, `${source.name}: ${error.message}`)
      : error;
  }
}
