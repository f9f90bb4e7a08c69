// The flags of `generate` that take a file, or the same text in place. Each thread reads the file for itself.
import { existsSync, readFileSync } from 'node:fs';
import { InvalidArgumentError, Option } from 'commander';
import type { Board } from '../../board/board.js';
import { parse } from '../../variants/parse.js';

function readFileOrText<Value>(read: (content: string | Uint8Array) => Value): (argument: string) => Value {
  return (argument) => {
    try {
      return read(existsSync(argument) ? readFileSync(argument) : argument);
    } catch (error) {
      throw new InvalidArgumentError((error as Error).message);
    }
  };
}

export function patternOption(): Option {
  return new Option(
    '--pattern <drawing>',
    'a file or text with "x" for each given and "." for each blank',
  ).argParser(
    readFileOrText((content) => (typeof content === 'string' ? content : new TextDecoder().decode(content))),
  );
}

export function rulesOption(): Option {
  return new Option(
    '--rules <puzzle>',
    'keep the size, regions and rules of this puzzle, and make new givens',
  )
    .argParser(readFileOrText((content): Board => parse(content)))
    .conflicts(['size', 'box']);
}
