// FUZZ_RUNS=25000 makes this a million puzzles.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findClashes } from '../../src/board/clashes.js';
import { permute } from '../../src/board/permute.js';
import { Random } from '../../src/core/random.js';
import { solutions, solveAll } from '../../src/entries/main.js';
import * as pure from '../../src/entries/pure.js';
import { fullGrid, NINE, SMALL_BOXES } from '../support/puzzles.js';
import { isSolutionOf, lineOf } from '../support/reference.js';

const PUZZLES_PER_RUN = 40;
const LIMIT = 5;
const STATUSES = ['none', 'unique', 'multiple'];

/** Part of a grid, sometimes spoiled. The spoiling avoids plain clashes half of the time, which are too easy. */
function randomPuzzle(grid, random) {
  const percent = 30 + random.below(30);
  const puzzle = { ...grid, cells: grid.cells.map((value) => (random.below(100) < percent ? value : 0)) };
  if (random.below(3) > 0) return puzzle;
  const cell = random.below(puzzle.cells.length);
  for (let tries = random.below(2) ? 1 : 9; tries > 0; tries--) {
    puzzle.cells[cell] = 1 + random.below(grid.size);
    if (findClashes(puzzle).length === 0) break;
  }
  return puzzle;
}

/** The name of an engine that disagrees with the pure build, if there is one. */
function disagreeingEngine(puzzle, total) {
  // The baseline would take nearly all the time on the sparsest grids.
  const isDense = puzzle.cells.filter(Boolean).length >= puzzle.cells.length * 0.37;
  const engines = ['auto', 'dlx', 'learning', puzzle.size === 9 && 'bands', isDense && 'backtrack'];
  for (const engine of engines.filter(Boolean)) {
    const found = [...solutions(puzzle, { engine, limit: LIMIT })];
    const valid = new Set(
      found.filter((board) => isSolutionOf(puzzle, board)).map(({ cells }) => cells.join()),
    );
    if (found.length !== total || valid.size !== total) return engine;
  }
  const [{ status }] = solveAll([lineOf(puzzle)], { box: puzzle.box });
  return status === STATUSES[Math.min(total, 2)] ? undefined : 'solveAll';
}

test('every engine gives the same count, and only true solutions, on random puzzles, proper or not', () => {
  const { seed, numRuns } = fc.readConfigureGlobal();
  const seen = { none: 0, unique: 0, multiple: 0 };
  for (let run = 0; run < numRuns; run++) {
    const random = new Random(seed, run);
    const grid = fullGrid(run % 4 ? NINE : SMALL_BOXES[random.below(SMALL_BOXES.length)], random);
    for (let index = 0; index < PUZZLES_PER_RUN; index++) {
      const puzzle = randomPuzzle(permute(grid, random), random);
      const total = pure.count(puzzle, { limit: LIMIT }).count;
      const engine = disagreeingEngine(puzzle, total);
      if (engine) expect.fail(`${engine} disagrees on ${lineOf(puzzle)}, ${JSON.stringify(puzzle.box)}`);
      seen[STATUSES[Math.min(total, 2)]]++;
    }
  }
  for (const times of Object.values(seen)) expect(times).toBeGreaterThan(numRuns);
});
