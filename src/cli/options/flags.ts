// Flags that several commands share. They have the same names and units as the library's options,
// so a command can pass its flags directly to a library call.
import { InvalidArgumentError, Option } from 'commander';
import { type Box, defaultBox, MAX_SIZE, MIN_SIZE } from '../../board/board.js';
import { SYMBOLS } from '../../board/symbols.js';
import type { TimeLimit } from '../../core/task.js';
import { isBox, type ParseOptions } from '../../text/options.js';

export interface CommonFlags extends ParseOptions, TimeLimit {
  json?: boolean;
  marks?: 'givens';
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
