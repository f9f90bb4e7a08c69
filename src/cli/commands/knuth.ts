import { isUtf8 } from 'node:buffer';
import type { Command } from 'commander';
import { badOption } from '../../core/errors.js';
import { readDance } from '../../cover/formats/dance.js';
import { MAX_TEXT_BYTES } from '../../cover/formats/lines.js';
import { dance } from '../../cover/knuth/dance.js';
import { Display } from '../../cover/knuth/display.js';
import { sudokuText } from '../../cover/knuth/sudoku.js';
import { webAssemblyLinks } from '../../engine/cover/links-webassembly.js';
import { parse } from '../../text/parse.js';
import { ByteDecoder } from '../../text/read/decode.js';
import { LineSplitter, MAX_TEXT } from '../../text/read/lines.js';
import { fileSource, puzzleSource, readWhole } from '../input/sources.js';
import { printableBytes } from '../output/printable.js';
import { write } from '../output/streams.js';
import { createCommand } from './create-command.js';

const PIPELINE = 'knuth sudoku < puzzle.txt | dancing-grid knuth dance 1';

export function knuthCommand(): Command {
  return createCommand({
    name: 'knuth',
    summary: "run Knuth's programs sudoku and dance",
    description:
      "Knuth's programs `sudoku` and `dance`, with his order, his counts and his output byte for byte.",
    examples: [PIPELINE, `${PIPELINE} | dancing-grid knuth display`],
  })
    .addCommand(sudokuCommand())
    .addCommand(danceCommand())
    .addCommand(displayCommand());
}

function sudokuCommand(): Command {
  return createCommand({
    name: 'sudoku',
    summary: 'turn a 9×9 puzzle into a matrix for dance',
    examples: ['knuth sudoku puzzle.txt'],
  })
    .argument('[input]', 'a file, or a puzzle as text (default: standard input)')
    .action(async (input = '-') => {
      await write(sudokuText(parse(await readWhole(puzzleSource(input, 'the puzzle'), MAX_TEXT))));
    });
}

const DANCE_HELP = `Finds every exact cover of the matrix on standard input, and counts the updates.
As in the original, each argument adds to the report:
  N        every Nth solution, and the profile
  N 1      each row that is tried
  N 1 1    each choice of a column
  N 1 1 1  the final lengths of the columns`;

function danceCommand(): Command {
  return createCommand({
    name: 'dance',
    summary: 'find every exact cover of a matrix',
    description: DANCE_HELP,
    examples: ['knuth dance < matrix.txt', 'knuth dance 1000 < matrix.txt'],
  })
    .argument('[args...]')
    .action(async (args: string[]) => {
      const options = { verbosity: args.length, spacing: spacingOf(args[0]) };
      const bytes = await readWhole(fileSource('-'), MAX_TEXT_BYTES);
      // The original's names are bytes, so those of an older encoding must come out as they went in.
      const isRaw = !isUtf8(bytes) && !bytes.includes(0);
      const matrix = readDance(isRaw ? Buffer.from(bytes).toString('latin1') : bytes);
      for (const text of dance(webAssemblyLinks, matrix, options)) {
        await write(isRaw ? Buffer.from(printableBytes(text), 'latin1') : text);
      }
    });
}

/** As C's `sscanf` reads it: digits up to the first other character, and 1 if there are none. */
function spacingOf(argument = ''): number {
  const spacing = Math.abs(Number.parseInt(argument, 10));
  if (spacing === 0) throw badOption('The spacing of solutions', '1 or more', argument);
  return spacing || 1;
}

function displayCommand(): Command {
  return createCommand({
    name: 'display',
    summary: 'draw the solutions that `dance 1` prints as grids',
    examples: [`${PIPELINE} | dancing-grid knuth display`],
  })
    .argument('[file]', 'the output of dance (default: standard input)')
    .action(async (file = '-') => {
      let drawn = '';
      const display = new Display((grid) => {
        drawn += grid;
      });
      const decoder = new ByteDecoder();
      const splitter = new LineSplitter((number, line = '') => display.push(line, number));
      for await (const chunk of fileSource(file).chunks) {
        splitter.push(decoder.push(chunk));
        await write(drawn);
        drawn = '';
      }
      splitter.push('\n');
      display.end();
      await write(drawn);
    });
}
