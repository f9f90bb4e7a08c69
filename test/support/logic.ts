import fc from 'fast-check';
import { LogicGrid } from '../../src/logic/grid/logic-grid.js';
import { FINDERS } from '../../src/logic/techniques/registry.js';
import { randomVariant } from './random-variants.js';
import { bruteForceSolutions } from './variant-checker.js';

/** For a slow property: a share of the usual runs, so that FUZZ_RUNS still lengthens it. */
export function runs(share) {
  return { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns * share) };
}

/** What the searches for some techniques find, however hard: up to `limit` findings from each. */
export function allFindings(grid, names, limit = Infinity) {
  return FINDERS.filter(({ techniques }) => names.some((name) => techniques.includes(name))).flatMap(
    (finder) => {
      const found = [];
      for (const finding of finder.find(grid, { ceiling: Infinity })) {
        if (names.includes(finding?.technique) && found.push(finding) === limit) break;
      }
      return found;
    },
  );
}

/** What is wrong with a step or a finding: each false value that it places, and each true one that it removes. */
export function errorsOf({ technique, placements = [], eliminations = [] }, solution) {
  return [
    ...placements.filter(({ cell, value }) => solution[cell] !== value),
    ...eliminations.filter(({ cell, value }) => solution[cell] === value),
  ].map((candidate) => ({ technique, ...candidate }));
}

export function gridWith(givens, entries = [], removed = []) {
  const grid = LogicGrid.of(givens);
  for (const [cell, value] of entries.entries()) if (value) grid.place(cell, value);
  for (const { cell, value } of removed) grid.eliminate(cell, value);
  return grid;
}

/** Made by `generate`, and chosen so that their explanations use nearly every technique between them. */
export const VARIED_PUZZLES = [
  '3.7.8....59.......1..3..49...16..9.4...8....1.....362......43....42....9.8...72..',
  '.5.....9..3....1...9.6.23.854.9.......234...99....7..3....2.86.....3......61....4',
  '48..7..3...9.........4.6.1........6..2......5..52..1.9..3.5.....4.9.1.7..5...83..',
  '.1..8...66.3.5..4.8.....1...2..359...5...6.7..........7.2....9.1..5.7......3.128.',
  '....1...8...83.9.....6..1....4...65...8..3....124......4.7.8...15...2.6..3...1..7',
  '9..5...6.76.2..4...8.6...37...793..8..1...........5...6.8..2.7..2.9..6..4.......9',
  '9.....83..379....2.............6..916.13.57...5...1....8.....4.74.63.9..1...2....',
  '.47....1...2..1...1..48.....2....39.4....25......35.2...1.7.9585...1....78...3...',
  '......2..86..4.....79......1.....9..6..1.3..5..3..2..7....9.6.8....1.4.3.3...5...',
  '.1.7.4..57.58.......2............34..7...........378.1..46.52.......1..65.6..8.3.',
  '2.9....5..16....7....1.6..9.4.9.....5.7.8...2.......1....4.2...3..........8.67.21',
  '3..1.......26.5.3..4......2.34..8......9......5.2...4..27.8.3.6....6.1..6.....92.',
  '5..4.........8.2..12....85.6.9.2....7..8...41.1..7......4..5..2...6..79.9........',
  '.1..56.84.4..8..21...3...9.3.....2..8.1........69.......8.....776.........46.1..8',
];

/** The cells after an explanation's placements. */
export function replayed({ cells }, steps) {
  const filled = [...cells];
  for (const { cell, value } of steps.flatMap((step) => step.placements)) filled[cell] = value;
  return filled;
}

/** A small variant with a rule of `kind` and some solution. A few kinds have none on most 4×4s. */
export function solvableVariant(seed, size, kind) {
  for (let attempt = 0; ; attempt++) {
    const puzzle = randomVariant(seed + 7919 * attempt, attempt < 10 ? size : 6, kind);
    if (bruteForceSolutions(puzzle, 1).length > 0) return puzzle;
  }
}

/** The same, with more givens until it is unique. */
export function uniqueVariant(seed, size, kind) {
  const puzzle = solvableVariant(seed, size, kind);
  for (;;) {
    const [solution, another] = bruteForceSolutions(puzzle, 2);
    if (!another) return { puzzle, solution };
    const cell = solution.findIndex((value, at) => value !== another[at]);
    puzzle.givens = [...puzzle.givens].with(cell, solution[cell]).join('');
  }
}
