// npm run bench -- variants PART FILE --iss FOLDER [--only PATTERN] [--seconds S] [--list]
// Times variants beside Interactive-Sudoku-Solver, whose checkout is FOLDER. FILE has a JSON record a line, with
// `name`, `puzzle`, `iss` (the same puzzle as ISS reads it) and `status`. Times are processor time, with set-up.
//   solve        with uniqueness checked; killers and the rest are also totalled apart
//   candidates   true candidates, as given and with three givens taken away, as while setting
//   unknown      the puzzles whose status is `unknown`, for S seconds each (60); needs no ISS
// PATTERN picks puzzles by name. --list adds a row for each.
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { trueCandidates } from 'dancing-grid/assist';
import { type PuzzleJson, solve } from 'dancing-grid/variants';
import { solveVariantTask } from '../../src/variants/solve/calls.js';
import { figure, printTable, processorSeconds } from '../measure.js';

interface PuzzleRecord {
  name: string;
  puzzle: PuzzleJson;
  iss: string;
  status: string;
}

interface Iss {
  solutions(text: string, limit: number): Iterable<{ getArray(): ArrayLike<number> }>;
  trueCandidates(text: string): { valuesAt(row: number, column: number): number[] } | null;
}

interface Timing {
  record: PuzzleRecord;
  ours: number;
  theirs: number;
}

/** Each solver returns its answer as text, and the two must agree. */
type Solvers = [ours: () => string, theirs: () => string];

/** A quick puzzle is repeated for this long, and its best time kept, so that both solvers are warm. */
const REPEAT_MS = 60;

export async function run(args: string[]): Promise<void> {
  const { positionals, values } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      iss: { type: 'string' },
      only: { type: 'string', default: '' },
      seconds: { type: 'string', default: '60' },
      list: { type: 'boolean', default: false },
    },
  });
  const [part, file] = positionals;
  if (!file) throw new Error('Name a part and a file, as the top of bench/suites/variants.ts says.');
  const records = readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line): PuzzleRecord => JSON.parse(line))
    .filter(
      ({ name, status }) =>
        new RegExp(values.only).test(name) && (status === 'unknown') === (part === 'unknown'),
    );
  if (part === 'unknown') return listUnknown(records, Number(values.seconds));
  if (!values.iss) throw new Error('Name the checkout of Interactive-Sudoku-Solver with --iss.');
  const iss = await loadIss(values.iss);
  if (part === 'solve') {
    const timings = timeAll(records, (record) => solvers(record, iss));
    const isKiller = ({ record }: Timing): boolean =>
      record.puzzle.rules?.every(({ kind }) => kind === 'cage') ?? false;
    report(
      {
        All: timings,
        Killers: timings.filter(isKiller),
        'The rest': timings.filter((each) => !isKiller(each)),
      },
      values.list,
    );
  } else if (part === 'candidates') {
    const time = (some: PuzzleRecord[]): Timing[] => timeAll(some, (record) => candidateFinders(record, iss));
    report(
      {
        'Less three givens': time(records.flatMap(lessThreeGivens)),
        'As given': time(records.filter(({ status }) => status !== 'multiple')),
      },
      values.list,
    );
  } else throw new Error(`There is no part '${part}'.`);
}

async function loadIss(folder: string): Promise<Iss> {
  Object.assign(globalThis, { self: globalThis, VERSION_PARAM: '' });
  const { SimpleSolver } = await import(
    pathToFileURL(join(resolve(folder), 'js/sandbox/simple_solver.js')).href
  );
  return new SimpleSolver();
}

function solvers({ puzzle, iss: text }: PuzzleRecord, iss: Iss): Solvers {
  return [
    () => {
      const result = solve(puzzle);
      return result.status === 'unique' ? result.solution.cells.join() : result.status;
    },
    () => {
      const found = [...iss.solutions(text, 2)];
      return found.length === 1 ? Array.from(found[0].getArray()).join() : found.length ? 'multiple' : 'none';
    },
  ];
}

function candidateFinders({ puzzle, iss: text }: PuzzleRecord, iss: Iss): Solvers {
  const size = puzzle.size as number;
  return [
    () => trueCandidates(puzzle).candidates.join(';'),
    () => {
      const found = iss.trueCandidates(text);
      return Array.from(
        { length: size * size },
        (_, cell) => found?.valuesAt(Math.floor(cell / size) + 1, (cell % size) + 1) ?? [],
      ).join(';');
    },
  ];
}

/** For a 9×9 with enough givens, the puzzle without its first three, in both forms. */
function lessThreeGivens(record: PuzzleRecord): PuzzleRecord[] {
  const symbols = [...(record.puzzle.givens as string)];
  const cells = [...symbols.keys()].filter((cell) => symbols[cell] !== '.').slice(0, 3);
  let { iss } = record;
  for (const cell of cells) {
    const given = new RegExp(
      `~R${Math.floor(cell / 9) + 1}C${(cell % 9) + 1}_${symbols[cell]}(?![_\\d])`,
      'i',
    );
    if (!given.test(iss)) return [];
    iss = iss.replace(given, '');
    symbols[cell] = '.';
  }
  const puzzle = { ...record.puzzle, givens: symbols.join('') };
  return symbols.length === 81 && cells.length === 3 ? [{ ...record, puzzle, iss }] : [];
}

function timeAll(records: PuzzleRecord[], solversOf: (record: PuzzleRecord) => Solvers): Timing[] {
  const timings = records.map((record) => ({ record, ours: Infinity, theirs: Infinity }));
  for (let round = 0; round < 2; round++) {
    for (const timing of timings) {
      if (round > 0 && timing.theirs > REPEAT_MS) continue;
      const [ours, theirs] = solversOf(timing.record).map(bestOf);
      if (ours.answer !== theirs.answer) throw new Error(`The solvers disagree on ${timing.record.name}.`);
      timing.ours = Math.min(timing.ours, ours.ms);
      timing.theirs = Math.min(timing.theirs, theirs.ms);
    }
  }
  return timings;
}

function bestOf(work: () => string): { answer: string; ms: number } {
  const best = { answer: '', ms: Infinity };
  for (let spent = 0; spent < REPEAT_MS / 2; ) {
    const [start, clock] = [processorSeconds(), performance.now()];
    best.answer = work();
    // Processor time also counts the compiler's threads, and the clock counts other programs. Both only add.
    const ms = Math.min(1000 * (processorSeconds() - start) || Infinity, performance.now() - clock);
    best.ms = Math.min(best.ms, ms);
    spent += ms;
  }
  return best;
}

function report(sets: Record<string, Timing[]>, listsEach: boolean): void {
  const filled = Object.entries(sets).filter(([, timings]) => timings.length > 0);
  const rows = filled.map(([name, timings]) => {
    const total = (of: (timing: Timing) => number): number =>
      timings.reduce((sum, timing) => sum + of(timing), 0);
    const [ours, theirs] = [total(({ ours }) => ours), total(({ theirs }) => theirs)];
    const mean = Math.exp(total(({ ours, theirs }) => Math.log(theirs / ours)) / timings.length);
    const worst = Math.min(
      ...timings.filter(({ theirs }) => theirs > 10).map(({ ours, theirs }) => theirs / ours),
    );
    return [name, ...[timings.length, ours, theirs, theirs / ours, mean, worst].map(figure)];
  });
  printTable(
    ['Set', 'Puzzles', 'ms', 'ISS, ms', 'Times as fast', 'Geometric mean', 'Least, where ISS takes 10 ms'],
    rows,
  );
  if (!listsEach) return;
  printTable(
    ['Puzzle', 'ms', 'ISS, ms', 'Times as fast'],
    Object.values(sets)[0].map(({ record, ours, theirs }) => [
      record.name,
      ...[ours, theirs, theirs / ours].map(figure),
    ]),
  );
}

function listUnknown(records: PuzzleRecord[], limit: number): void {
  const rows = records.map(({ name, puzzle }) => {
    const start = processorSeconds();
    const task = solveVariantTask(puzzle);
    let step = task.next();
    while (!step.done)
      step = processorSeconds() - start > limit ? task.return({ status: 'gave-up' }) : task.next();
    return [
      name,
      step.value.status,
      ...[processorSeconds() - start, process.resourceUsage().maxRSS / 1000].map(figure),
    ];
  });
  printTable(['Puzzle', 'Status', 'Seconds', 'Peak MB so far'], rows);
}
