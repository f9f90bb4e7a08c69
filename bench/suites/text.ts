// npm run bench -- text   The readers: the cost of a call, growth with the input, and refusals.
import { deepStrictEqual, match, ok } from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { format, type Puzzle, parse, toRows } from 'dancing-grid';
import { recordsOf } from '../../src/text/records.js';
import { type Contender, figure, printTable } from '../measure.js';

/** Arto Inkala's puzzle of 2012. */
const LINE = '8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..';
const BOARD = parse(LINE);

/** Each contender's best processor time in seconds. On a busy machine, clock time is unfair to longer runs. */
function costs(contenders: readonly Contender[], rounds: number): number[] {
  const best = contenders.map(() => Infinity);
  for (let round = 0; round < rounds; round++) {
    for (const [index, { run, check }] of contenders.entries()) {
      const start = process.cpuUsage();
      const answer = run();
      const { user, system } = process.cpuUsage(start);
      check(answer);
      best[index] = Math.min(best[index], (user + system) / 1e6);
    }
  }
  return best;
}

function calls(): void {
  const inputs: [name: string, input: Puzzle, repeats: number][] = [
    // Decoded, as a line from a file is: an engine may store a literal in another way.
    ['line', Buffer.from(LINE).toString(), 200_000],
    ['Board', BOARD, 200_000],
    ['flat array', BOARD.cells, 20_000],
    ['nested array', toRows(BOARD), 20_000],
    ['line with a note', `${LINE} # hard`, 5000],
    ['rows', format(BOARD, 'rows'), 500],
    ['drawn grid', format(BOARD, 'grid'), 500],
  ];
  const seconds = costs(
    inputs.map(([name, input, repeats]) => ({
      name,
      run: () => {
        let board = parse(input);
        for (let repeat = 1; repeat < repeats; repeat++) board = parse(input);
        return board;
      },
      check: (board) => deepStrictEqual(board, BOARD),
    })),
    7,
  );
  printTable(
    ['parse', 'µs a call'],
    inputs.map(([name, , repeats], index) => [name, figure((1e6 * seconds[index]) / repeats)]),
  );
}

/** Each is repeated to make a text: valid puzzles, and then what might make a reader look back or retry. */
const UNITS = [
  `${LINE}\n`,
  `${format(BOARD, 'rows')}\n`,
  `${format(BOARD, 'grid')}\n\n`,
  `${JSON.stringify(toRows(BOARD))},`,
  `${LINE} `,
  `<game data="${LINE}"/>`,
  'Note 1..2..3..4 ',
  'Note 2024.12.25 ',
  ...['1', ' ', '1 ', '1,', '|', '[', '("', '[ ', '/*', 'a', '０'],
  ...['\n', '1\n', '1..4\n\n', '1,,3,,\n\n', '| 1 |   |\n', '---\n\n', '[1,\n', '1.3..2....4.2...\n'],
];
const SMALL = 30_000;
const GROWTH = 8;

function countEntries(text: string): number {
  return recordsOf(text, {}).filter(({ kind }) => kind === 'puzzle' || kind === 'invalid').length;
}

function growth(): void {
  const rows: string[][] = [];
  for (const unit of UNITS) {
    const repeats = Math.ceil(SMALL / unit.length);
    const isValid = unit.length > LINE.length;
    const contenders = [repeats, GROWTH * repeats].map((count) => ({
      name: `${count}`,
      run: () => countEntries(unit.repeat(count)),
      check: (found: number) => ok(isValid ? found === count : found <= count),
    }));
    const [small, large] = costs(contenders, 3);
    const shown = JSON.stringify(unit.slice(0, 18)).replaceAll('|', '\\|');
    rows.push([shown, figure((GROWTH * SMALL) / large / 1e6), figure(large / small)]);
  }
  printTable(['Text that repeats', 'MB/s', `Time for ${GROWTH} times the text`], rows);
}

const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.log(JSON.stringify(process.resourceUsage())))';

function refusals(): void {
  const built = (name: string): URL => new URL(`../../dist/${name}`, import.meta.url);
  const library = `import { parseAll } from '${built('main.js')}'; parseAll(fs.readFileSync(process.argv[1]))`;
  const callers = {
    command: [fileURLToPath(built('cli.cjs')), 'solve'],
    parseAll: ['--input-type=module', '--eval', `import fs from 'node:fs'; ${library}`],
  };
  const inputs: [name: string, write: () => string, message: RegExp][] = [
    ['100 MB with no newline', () => '1.3.'.repeat(25e6), /limit of 1 MiB/],
    ['100,000 deep', () => '['.repeat(1e5) + ']'.repeat(1e5), /nested over/],
  ];
  const folder = mkdtempSync(join(tmpdir(), 'dancing-grid-'));
  const file = join(folder, 'input.txt');
  try {
    const rows = inputs.flatMap(([input, write, message]) => {
      writeFileSync(file, write());
      return Object.entries(callers).map(([caller, args]) => {
        const start = performance.now();
        const run = spawnSync(process.execPath, ['--import', REPORT_MEMORY, ...args, file], {
          encoding: 'utf8',
        });
        const seconds = (performance.now() - start) / 1000;
        match(run.stderr, message);
        const used: NodeJS.ResourceUsage = JSON.parse(run.stdout.slice(run.stdout.lastIndexOf('{')));
        const busy = (used.userCPUTime + used.systemCPUTime) / 1e6;
        return [`${input}, ${caller}`, ...[seconds, busy, used.maxRSS / 1024].map(figure)];
      });
    });
    printTable(['Refused, in a new process', 'Seconds', 'Processor seconds', 'Peak MiB'], rows);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function run(): Promise<void> {
  calls();
  growth();
  refusals();
}
