// Every call keeps its time limit on grids with very many solutions, where a search never runs out of work.
import { afterEach, describe, expect, test, vi } from 'vitest';
import { runToEnd } from '../src/core/task.js';
import { count } from '../src/entries/count.js';
import { SIGNATURES } from '../src/worker/option-names.js';
import { calls } from '../src/worker/tables/full.js';
import { INKALA } from './support/puzzles.js';

const TIMEOUT_MS = 100;
/** How often a call may read the clock after its deadline, as its loops end. `generate` passes each cell left. */
const lateReadings = (name) => (name === 'generate' ? 4 * 625 : 40);
/** Far above what these calls take. It catches work that never reads the clock. */
const MOST_CPU_MS = 1000;

const empty = (size) => ({
  size,
  box: { rows: Math.sqrt(size), columns: Math.sqrt(size) },
  cells: new Array(size * size).fill(0),
});
const withFirstRow = (board) => ({
  ...board,
  cells: board.cells.map((_, cell) => (cell < board.size ? cell + 1 : 0)),
});
const GRIDS = {
  'an empty 9×9': empty(9),
  'a 9×9 that lacks eight givens': INKALA.slice(0, 45).padEnd(81, '.'),
  'a 16×16 with one row': withFirstRow(empty(16)),
  'an empty 25×25': empty(25),
};

const WITH_VARIANTS = {
  ...GRIDS,
  'an empty anti-knight 9×9': { ...empty(9), rules: [{ kind: 'anti-knight' }] },
  'an empty 25×25 with a diagonal': { ...empty(25), rules: [{ kind: 'diagonal', direction: 'falling' }] },
};

/** 60 items with two options each: 2^60 solutions. */
const PROBLEM = calls.fromMatrix(
  Array.from({ length: 120 }, (_, row) => Array.from({ length: 60 }, (_, item) => item === row >> 1)),
);

/** The first argument of each call that does not take every grid. */
const SUBJECTS = {
  effort: GRIDS,
  booklet: { 'a list of one': [empty(25)] },
  solveAll: { 'a list of one': [empty(25)] },
  solveBytes: { 'an empty line of cells': Buffer.from('.'.repeat(81)) },
  generate: {
    'a minimal 25×25': { size: 25, minimal: true },
    'a level that no 4×4 has': { size: 4, level: 'hard' },
  },
};

afterEach(() => vi.restoreAllMocks());

const timed = Object.keys(calls).filter((name) => 'timeoutMs' in (SIGNATURES[name]?.[1] ?? {}));

/** Each reading of the clock takes a millisecond, so the result does not depend on the machine's load. */
function expectInTime(name, call) {
  let clock = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => {
    if (clock > TIMEOUT_MS + lateReadings(name)) throw new Error('It went on after its deadline.');
    return clock++;
  });
  const before = process.cpuUsage();
  call({ timeoutMs: TIMEOUT_MS, limit: Infinity });
  expect(process.cpuUsage(before).user / 1000).toBeLessThan(MOST_CPU_MS);
}

describe.each(timed)('%s', (name) => {
  const subjects = SUBJECTS[name] ?? (/cover/i.test(name) ? { '2^60 solutions': PROBLEM } : WITH_VARIANTS);

  test.each(Object.entries(subjects))('ends in time on %s', (_, subject) => {
    expectInTime(name, (limits) => {
      const options = { ...limits, probes: 1e9, seed: 1 };
      runToEnd(
        name === 'generate' ? calls.generate({ ...subject, ...options }) : calls[name](subject, options),
      );
    });
  });
});

test.each(Object.entries(GRIDS))('dancing-grid/count ends in time on %s', (_, grid) => {
  expectInTime('count', (limits) => count(grid, limits));
});
