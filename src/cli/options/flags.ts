// Flags that several commands share. They have the same names and units as the library's options,
// so a command can pass its flags directly to a library call.
import { InvalidArgumentError, Option } from 'commander';
import { type Box, defaultBox, MAX_SIZE, MIN_SIZE } from '../../board/board.js';
import { SYMBOLS } from '../../board/symbols.js';
import type { TimeLimit } from '../../core/task.js';
import { INPUT_FORMATS } from '../../text/formats/all.js';
import { isBox, type ReadOptions } from '../../text/options.js';

export interface CommonFlags extends ReadOptions, TimeLimit {
  json?: boolean;
  strict?: boolean;
  entries?: string;
  threads?: number;
}

const MAX_THREADS = 1024;

/** A parser for `Option.argParser`. */
export function wholeNumber(min = 0, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  const range = max === Number.MAX_SAFE_INTEGER ? `${min} or more` : `from ${min} to ${max}`;
  return (text) => {
    const value = text.trim() ? Number(text) : Number.NaN;
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number, ${range}.`);
  };
}

function parseSize(text: string): number {
  const size = wholeNumber(MIN_SIZE, MAX_SIZE)(text);
  if (defaultBox(size)) return size;
  throw new InvalidArgumentError('A prime size has no rectangular boxes.');
}

function parseBox(text: string): Box {
  const [rows, columns] = /^(\d+)[x×](\d+)$/i.exec(text)?.slice(1).map(Number) ?? [0, 0];
  if (isBox({ rows, columns })) return { rows, columns };
  throw new InvalidArgumentError(`It must be like 2x3: each side 2 or more, and at most ${MAX_SIZE} cells.`);
}

function parseSeconds(text: string): number {
  if (text.trim() && Number(text) >= 0) return Number(text) * 1000;
  throw new InvalidArgumentError('It must be a number of seconds, 0 or more.');
}

class TimeoutOption extends Option {
  override attributeName(): keyof TimeLimit {
    return 'timeoutMs';
  }
}

export function sizeOption(help = 'cells in a row, if the text does not show it'): Option {
  return new Option('--size <n>', help).argParser(parseSize);
}

export function boxOption(help = 'rows and columns of a box, such as 2x3'): Option {
  return new Option('--box <RxC>', help).argParser(parseBox);
}

export function symbolsOption(help = 'the symbols that the puzzles use'): Option {
  return new Option('--symbols <set>', help).choices(SYMBOLS);
}

export function marksOption(): Option {
  return new Option('--marks <meaning>', "take pencil marks as clues, and not as a player's notes").choices([
    'givens',
  ]);
}

/** The flags that say how input is read, apart from its size and symbols. */
export function inputOptions(): Option[] {
  return [
    new Option(
      '--column <name>',
      'the column of a table that holds the puzzles: its name, or its number from 1',
    ),
    new Option('--input-format <name>', 'read only this format').choices(INPUT_FORMATS),
    new Option('--strict', 'fail if a line of the input is skipped'),
  ];
}

/** For a command that prints no board. */
export function lineOrCsvOption(): Option {
  return new Option('--format <layout>', "csv adds the results to the input's own columns")
    .choices(['line', 'csv'])
    .default('line');
}

/** Takes seconds, and sets the flag `timeoutMs`. */
export function timeoutOption(help = 'give up on a puzzle after this long'): Option {
  return new TimeoutOption('--timeout <seconds>', help).argParser(parseSeconds);
}

export function jsonOption(help = 'print one JSON object a line'): Option {
  return new Option('--json', help);
}

export function entriesOption(): Option {
  return new Option('--entries <grid>', 'your own digits, as a file or as text; it may repeat the givens');
}

export function threadsOption(help = 'threads to use (default: every core, on a big input)'): Option {
  return new Option('--threads <n>', help).argParser(wholeNumber(1, MAX_THREADS));
}
