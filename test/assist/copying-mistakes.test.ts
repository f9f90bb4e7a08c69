import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MISTAKES, mistyped } from '../../bench/copying-mistakes.js';
import { wrongValueChance } from '../../src/assist/check/slips/chances.js';
import { check } from '../../src/assist/public.js';
import { Random } from '../../src/core/random.js';
import { generate } from '../../src/entries/generate.js';
import { solve } from '../../src/entries/main.js';
import { cli } from '../support/cli.js';
import { NINE, properPuzzle, randoms } from '../support/puzzles.js';
import { lineOf, referenceSolutions } from '../support/reference.js';

const { puzzle: PAPER, solution: SOLUTION } = generate({
  size: 16,
  symmetry: 'rotational',
  maxRating: 1.2,
  seed: 3,
});
const rowsOf = ({ cells, size }) =>
  Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size));
const transposed = (board) => ({
  ...board,
  cells: board.cells.map((_, cell) => board.cells[(cell % 16) * 16 + (cell >> 4)]),
});
const withRows = (board, edit) => ({ ...board, cells: edit(rowsOf(board)).flat() });

function undone(typed, { changes }) {
  const cells = [...typed.cells];
  for (const { cell, from, to } of changes) {
    expect(cells[cell]).toBe(from);
    cells[cell] = to;
  }
  return { ...typed, cells };
}

function expectFirstExplanation(typed, paper, kind, text) {
  const [first] = check(typed).explanations;
  expect([first.kind, lineOf(undone(typed, first))]).toEqual([kind, lineOf(paper)]);
  expect(first.text).toMatch(text);
}

describe('the likeliest explanation restores a 16×16', () => {
  const late = (rows) => rows.with(2, [0, ...rows[2].slice(0, -1)]);
  const early = (rows) => rows.with(5, [...rows[5].slice(1), 0]);

  test('a row shifted either way', () => {
    expectFirstExplanation(
      withRows(PAPER, late),
      PAPER,
      'shifted-line',
      /row 3 was typed one cell too far right/,
    );
    expectFirstExplanation(
      withRows(PAPER, early),
      PAPER,
      'shifted-line',
      /row 6 was typed one cell too far left/,
    );
  });

  test('a column shifted', () => {
    const typed = transposed(withRows(PAPER, late));
    expectFirstExplanation(typed, transposed(PAPER), 'shifted-line', /column 3 was typed one row too low/);
  });

  test('a given that the shift pushed out of the row', () => {
    const row = rowsOf(PAPER).findIndex((cells) => cells[15]);
    const typed = withRows(PAPER, (rows) => rows.with(row, [0, ...rows[row].slice(0, -1)]));
    expectFirstExplanation(typed, PAPER, 'shifted-line', `in r${row + 1}c16 was lost.`);
  });

  test('two givens typed one row too high', () => {
    const moved = [...PAPER.cells.keys()].filter(
      (cell) => cell >> 4 === 8 && PAPER.cells[cell] && !PAPER.cells[cell - 16],
    );
    const cells = [...PAPER.cells];
    for (const cell of [moved[0], moved.at(-1)]) [cells[cell - 16], cells[cell]] = [cells[cell], 0];
    expectFirstExplanation({ ...PAPER, cells }, PAPER, 'moved-givens', /were typed one row too high/);
  });

  test('swapped neighbours', () => {
    expectFirstExplanation(
      mistyped(PAPER, 'swapped neighbours', new Random(1)),
      PAPER,
      'swapped-neighbours',
      /were swapped/,
    );
  });

  test('two rows exchanged', () => {
    const typed = withRows(PAPER, (rows) => rows.with(3, rows[4]).with(4, rows[3]));
    expectFirstExplanation(typed, PAPER, 'exchanged-lines', 'Rows 4 and 5 were exchanged.');
  });

  test.each([
    ['in place of the next', 7, (rows) => rows.with(7, rows[6])],
    ['before the rest', 15, (rows) => rows.toSpliced(7, 0, rows[6]).slice(0, 16)],
  ])('a row typed twice, %s', (_, lost, edit) => {
    const dense = {
      ...PAPER,
      cells: SOLUTION.cells.map((value, cell) => (cell % 7 ? value : PAPER.cells[cell])),
    };
    const rest = withRows(dense, (rows) => rows.with(lost, new Array(16).fill(0)));
    expectFirstExplanation(withRows(dense, edit), rest, 'repeated-row', `Copy row ${lost + 1} again.`);
  });
});

test('two wrong givens are explained once the single repairs are ruled out', () => {
  const typed = mistyped(PAPER, 'two wrong givens', new Random(2));
  const confirmed = [...PAPER.cells.keys()].filter(
    (cell) => cell % 4 && typed.cells[cell] === PAPER.cells[cell],
  );
  const pairs = check(typed, { confirmed }).explanations.filter(({ kind }) => kind === 'two-wrong-givens');
  expect(pairs.map((pair) => lineOf(undone(typed, pair)))).toContain(lineOf(PAPER));
});

test('following `reread` finds three wrong givens in far fewer looks than there are givens', () => {
  const typed = mistyped(PAPER, 'three wrong givens', new Random(1));
  const confirmed = [];
  while (solve(typed).status !== 'unique') {
    const [cell] = check(typed, { confirmed }).reread;
    typed.cells[cell] = PAPER.cells[cell];
    confirmed.push(cell);
  }
  expect(typed.cells).toEqual(PAPER.cells);
  expect(confirmed.length).toBeLessThan(25);
});

test('every explanation is distinct, leaves one solution and spares the confirmed cells', () => {
  const kinds = new Set();
  const boxes = fc.constantFrom({ rows: 2, columns: 3 }, NINE);
  fc.assert(
    fc.property(boxes, fc.constantFrom(...Object.keys(MISTAKES)), randoms, (box, kind, random) => {
      const { puzzle } = properPuzzle(box, random);
      fc.pre(puzzle.cells.some((value, cell) => value && puzzle.cells[cell + 1] && (cell + 1) % puzzle.size));
      const typed = mistyped(puzzle, kind, random);
      const cells = [...typed.cells.keys()];
      const confirmed = cells.filter(
        (cell) => typed.cells[cell] === puzzle.cells[cell] && random.below(3) === 0,
      );
      const { status, explanations, repairs, reread } = check(typed, { confirmed });
      fc.pre(status !== 'unique');
      const readings = explanations.map((explanation) => undone(typed, explanation));
      expect(new Set(readings.map(lineOf)).size).toBe(readings.length);
      for (const reading of readings.slice(0, 12)) expect(referenceSolutions(reading, 2)).toHaveLength(1);
      const changed = [...repairs, ...explanations.flatMap(({ changes }) => changes)];
      expect(changed.filter(({ cell }) => confirmed.includes(cell))).toEqual([]);
      expect(reread.toSorted((a, b) => a - b)).toEqual(
        cells.filter((cell) => typed.cells[cell] && !confirmed.includes(cell)),
      );
      if (!/two|three/.test(kind)) expect(readings.map(lineOf)).toContain(lineOf(puzzle));
      for (const explanation of explanations) kinds.add(explanation.kind);
    }),
    { numRuns: 40 },
  );
  expect(kinds.size).toBeGreaterThanOrEqual(6);
});

test('symbols that look alike are a likelier slip', () => {
  const chance = (typed, printed) => wrongValueChance(typed, printed, PAPER);
  expect(Math.min(chance(1, 11), chance(6, 8), chance(15, 16))).toBeGreaterThan(chance(3, 14));
});

test('a check that runs out of time still lists every given to reread', () => {
  const typed = mistyped(PAPER, 'three wrong givens', new Random(1));
  let clock = 0;
  const now = performance.now;
  performance.now = () => clock++;
  const result = check(typed, { timeoutMs: 200 });
  performance.now = now;
  expect(result).toMatchObject({
    status: 'none',
    complete: false,
    reread: { length: typed.cells.filter(Boolean).length },
  });
});

test('a confirmed cell must be on the grid', () => {
  expect(() => check(PAPER, { confirmed: [256] })).toThrow('from 0 to 255, not 256');
  expect(() => check(PAPER, { confirmed: 3 })).toThrow('confirmed must be an array');
});

test('the command names the slip, says how many readings fit, and takes --confirmed', () => {
  const input = lineOf(withRows(PAPER, (rows) => rows.with(3, rows[4]).with(4, rows[3])));
  const { stdout } = cli(['check'], { input });
  expect(stdout).toContain('\n  Rows 4 and 5 were exchanged.\n    r4c');
  expect(stdout).toMatch(/readings? fits?\. One solution is no proof/);
  const column = PAPER.cells.slice(48).findIndex(Boolean) + 1;
  expect(cli(['check', '--confirmed', `r1c1, R4C${column}`], { input }).stdout).not.toContain('exchanged');
  expect(cli(['check', '--confirmed', 'r17c1'], { input }).stderr).toContain(
    'cells of this 16×16, not "r17c1"',
  );
});
