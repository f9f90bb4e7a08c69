// Every search is tried on every position, not only where it would be the easiest step.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { stepOf } from '../../src/logic/next-step.js';
import { StepWords } from '../../src/logic/sentences/step-words.js';
import { techniques } from '../../src/logic/technique-list.js';
import { FINDERS } from '../../src/logic/techniques/registry.js';
import { allFindings, errorsOf, gridWith, runs } from '../support/logic.js';
import { BOXES, fullGrid, NINE, properPuzzle, randoms, SMALL_BOXES } from '../support/puzzles.js';
import { boardOf, referenceSolutions } from '../support/reference.js';

const LIMIT = 200;
const NAMES = techniques().map(({ name }) => name);
const ALWAYS_VALID = techniques().flatMap(({ name, assumesUnique }) => (assumesUnique ? [] : name));

/** As a player might have it: some true entries made, and some candidates that no solution has struck out. */
function playedGrid(puzzle, solutions, random) {
  const agreed = (cell) => solutions.every((solution) => solution[cell] === solutions[0][cell]);
  const [entered, struck] = [random.below(25), random.below(50)];
  const entries = solutions[0].map((value, cell) =>
    agreed(cell) && random.below(100) < entered ? value : 0,
  );
  const removed = gridWith(puzzle)
    .candidatesIn([...puzzle.cells.keys()])
    .filter(({ cell, value }) => solutions.every((solution) => solution[cell] !== value))
    .filter(() => random.below(100) < struck);
  return gridWith(puzzle, entries, removed);
}

function sample(findings, random) {
  const byTechnique = new Map(random.shuffle(findings).map((finding) => [finding.technique, finding]));
  return [...byTechnique.values()];
}

function expectWellFormed(step, grid) {
  const effects = [...step.placements, ...step.eliminations];
  expect(effects).not.toEqual([]);
  expect(effects.filter(({ cell, value }) => !grid.has(cell, value))).toEqual([]);
  expect(step.text).toMatch(/^[A-Zr].*\. So .*\.$/);
  expect(step.text).not.toMatch(/undefined|NaN| {2}/);
  expect(step.cells).not.toEqual([]);
  for (const { from, to } of step.links.filter(({ strong }) => !strong)) {
    const clash = (a, b) => (from.value === to.value ? grid.peers[a].includes(b) : a === b);
    expect(from.cells.every((a) => to.cells.every((b) => clash(a, b)))).toBe(true);
  }
}

test('nothing that any technique finds contradicts the solution, and every step is well formed', () => {
  const boxes = fc.constantFrom(NINE, ...SMALL_BOXES);
  fc.assert(
    fc.property(boxes, randoms, (box, random) => {
      const { puzzle, solution } = properPuzzle(box, random);
      const grid = playedGrid(puzzle, [solution.cells], random);
      const findings = allFindings(grid, NAMES, LIMIT);
      expect(findings.flatMap((finding) => errorsOf(finding, solution.cells))).toEqual([]);
      for (const finding of sample(findings, random))
        expectWellFormed(stepOf(finding, grid, new StepWords(puzzle)), grid);
    }),
    runs(0.1),
  );
});

test('a technique that does not assume one solution holds for every solution', () => {
  fc.assert(
    fc.property(fc.constantFrom(...SMALL_BOXES), randoms, (box, random) => {
      const { puzzle } = properPuzzle(box, random);
      puzzle.cells[puzzle.cells.findIndex(Boolean)] = 0;
      const solutions = referenceSolutions(puzzle, 50);
      const findings = allFindings(playedGrid(puzzle, solutions, random), ALWAYS_VALID, LIMIT);
      expect(solutions.length).toBeGreaterThan(1);
      expect(solutions.flatMap((solution) => findings.flatMap((each) => errorsOf(each, solution)))).toEqual(
        [],
      );
    }),
    runs(0.06),
  );
});

test.each(BOXES.filter(({ rows, columns }) => [12, 25].includes(rows * columns) && rows <= columns))(
  'the techniques are sound with boxes of $rows×$columns',
  (box) => {
    const random = new Random(box.rows);
    const solution = fullGrid(box, random);
    const blanks = random.shuffle([...solution.cells.keys()]).slice(0, 4 * solution.size ** 1.2);
    const puzzle = {
      ...solution,
      cells: solution.cells.map((value, cell) => (blanks.includes(cell) ? 0 : value)),
    };
    const findings = allFindings(gridWith(puzzle), ALWAYS_VALID, LIMIT);
    expect(new Set(findings.map(({ technique }) => technique)).size).toBeGreaterThan(20);
    expect(findings.flatMap((finding) => errorsOf(finding, solution.cells))).toEqual([]);
  },
);

test('a rectangle with a given corner is no deadly pattern', () => {
  // r1c1, r1c2, r3c1 and r3c2 could hold 1 and 2 either way round.
  const entries = boardOf('12......2.......').cells;
  const avoidable = (givens) =>
    allFindings(gridWith(boardOf(givens), entries), ['avoidable-rectangle']).map((each) => each.eliminations);
  expect(avoidable('................')).toContainEqual([{ cell: 9, value: 1 }]);
  expect(avoidable('1...............')).toEqual([]);
});

test('the list names each technique once, and keeps those off the scale out of ratings', () => {
  expect(new Set(NAMES).size).toBe(NAMES.length);
  const unrated = techniques()
    .filter(({ rating }) => rating === undefined)
    .map(({ name }) => name);
  expect(unrated).toEqual(expect.arrayContaining(['finned-x-wing', 'w-wing', 'als-xz']));
  expect(FINDERS.at(-1).techniques).toEqual(['contradiction']);
});

test('the manual lists the techniques in their order', () => {
  const manual = readFileSync(new URL('../../docs/techniques.md', import.meta.url), 'utf8');
  const table = manual.slice(manual.indexOf('| Technique | Rating'), manual.indexOf('### Adding'));
  expect([...table.matchAll(/`([a-z-]+)`/g)].map(([, name]) => name)).toEqual(NAMES);
});
