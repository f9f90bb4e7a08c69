// npm run bench -- [FILE]… [--peer NAME=COMMAND]… [--browser PROGRAM]… [--only NAME,NAME]
//                  [--against NAME,NAME]… [--rounds N] [--seconds S]
// Times every engine and npm's `dancing-links`, through the public interface and with uniqueness checked, on
// permuted copies of each file's puzzles. With no file it makes its own. Each `--against` prints a table of
// ratios to the fastest of the entrants that it names.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { parse, parseAll } from 'dancing-grid';
import { generate } from 'dancing-grid/generate';
import { browserEntrant } from '../entrants/browser.js';
import { commandEntrant } from '../entrants/command.js';
import { dancingLinks } from '../entrants/dancing-links.js';
import type { Entrant } from '../entrants/entrant.js';
import { packageEntrants } from '../entrants/package.js';
import { PuzzleSet } from '../entrants/puzzle-set.js';
import { figure, printTable } from '../measure.js';

/** Arto Inkala's puzzle of 2012. */
const INKALA = '8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..';
const MOST_PUZZLES = 100_000;

export async function run(args: string[]): Promise<void> {
  const { positionals: files, values } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      peer: { type: 'string', multiple: true, default: [] },
      browser: { type: 'string', multiple: true, default: [] },
      only: { type: 'string' },
      against: { type: 'string', multiple: true, default: [dancingLinks.name] },
      rounds: { type: 'string', default: '5' },
      seconds: { type: 'string', default: '0.25' },
    },
  });
  const sets = files.length > 0 ? files.map(readSet) : ownSets();
  const entrants = [
    ...[...packageEntrants, dancingLinks].filter(
      ({ name }) => values.only?.split(',').includes(name) ?? true,
    ),
    ...values.peer.map(commandEntrant),
    ...(await Promise.all(values.browser.map(browserEntrant))),
  ];
  try {
    const rates: Rates[] = [];
    for (const set of sets)
      rates.push(await race(entrants, set, Number(values.rounds), Number(values.seconds)));
    const table = (title: string, cell: (rate: number, all: Rates) => number): void =>
      printTable(
        [title, ...sets.map(({ name }) => name)],
        entrants.map(({ name }) => [
          name,
          ...rates
            .map((all) => cell(all.get(name) ?? NaN, all))
            .map((value) => (value ? figure(value) : '–')),
        ]),
      );
    table('Puzzles a second', (rate) => rate);
    for (const names of values.against) {
      const fastest = (all: Rates): number =>
        Math.max(...names.split(',').map((name) => all.get(name) ?? NaN));
      table(`Times as fast as ${names}`, (rate, all) => rate / fastest(all));
    }
  } finally {
    for (const entrant of entrants) entrant.close?.();
  }
}

function readSet(file: string): PuzzleSet {
  return new PuzzleSet(basename(file, '.txt'), parseAll(readFileSync(file)));
}

function ownSets(): PuzzleSet[] {
  const minimal = Array.from({ length: 500 }, (_, index) =>
    generate({ seed: 1, index, minimal: true }),
  ).flatMap((result) => (result.status === 'unique' ? [result.puzzle] : []));
  return [new PuzzleSet('minimal', minimal), new PuzzleSet('Inkala', [parse(INKALA)])];
}

/** Puzzles a second, by entrant. */
type Rates = Map<string, number>;

/** Each entrant gets as many puzzles as fill `seconds`. They take turns, and each keeps its best round. */
async function race(entrants: Entrant[], set: PuzzleSet, rounds: number, seconds: number): Promise<Rates> {
  const counts = new Map<Entrant, number>();
  for (const entrant of entrants) {
    for (let count = 2; ; count = Math.min(2 * count, MOST_PUZZLES)) {
      const taken = await set.time(entrant, count);
      if (taken === undefined) break;
      // A second timing shows whether the first was long only because code was being compiled.
      const isShort = taken < seconds * 0.7 || ((await set.time(entrant, count)) ?? taken) < seconds * 0.7;
      if (isShort && count < MOST_PUZZLES) continue;
      counts.set(entrant, count);
      break;
    }
  }
  const rates: Rates = new Map();
  for (let round = 0; round < rounds; round++) {
    for (const [entrant, count] of counts) {
      const rate = count / ((await set.time(entrant, count)) ?? Infinity);
      rates.set(entrant.name, Math.max(rate, rates.get(entrant.name) ?? 0));
    }
  }
  return rates;
}
