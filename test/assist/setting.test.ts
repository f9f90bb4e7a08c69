import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { booklet, canonical, minimize, rate, redundant, shuffle } from '../../src/entries/assist.js';
import { generate } from '../../src/entries/generate.js';
import { parse } from '../../src/variants/parse.js';
import { withValue } from '../support/assist.js';
import { cli } from '../support/cli.js';
import { anyPuzzles, INKALA, INKALA_SOLUTION, NINE } from '../support/puzzles.js';
import { randomVariant } from '../support/random-variants.js';
import { boardOf, lineOf, referenceSolutions } from '../support/reference.js';
import { bruteForceSolutions } from '../support/variant-checker.js';

const givenCells = ({ cells }) => [...cells.keys()].filter((cell) => cells[cell]);

describe('minimize and redundant', () => {
  test('agree with brute force on classic puzzles', () => {
    const statuses = new Set();
    fc.assert(
      fc.property(anyPuzzles(), fc.option(fc.nat(), { nil: undefined }), (board, seed) => {
        const solutions = referenceSolutions(board, 2);
        const spare = (puzzle) =>
          givenCells(puzzle).filter((cell) => referenceSolutions(withValue(puzzle, cell, 0), 2).length === 1);
        const { status, puzzle, removed } = minimize(board, { seed });
        statuses.add(status);
        expect(status).toBe(['none', 'unique', 'multiple'][solutions.length]);
        expect(redundant(board).givens).toEqual(status === 'unique' ? spare(board) : []);
        expect(puzzle.cells).toEqual(board.cells.map((value, cell) => (removed.includes(cell) ? 0 : value)));
        if (status !== 'unique') return void expect(removed).toEqual([]);
        expect(referenceSolutions(puzzle, 2)).toEqual(solutions);
        expect(spare(puzzle)).toEqual([]);
      }),
      { numRuns: 40 },
    );
    expect(statuses.size).toBe(3);
  });

  test('agree with brute force on variants', () => {
    let spareRules = 0;
    for (let seed = 0; seed < 40; seed++) {
      const shape = parse(randomVariant(seed, 4));
      const [cells] = bruteForceSolutions(shape, 1);
      if (!cells) continue;
      const { puzzle } = minimize({ ...shape, cells }, { seed });
      const isSame = (board) => `${bruteForceSolutions(board, 2)}` === `${cells}`;
      expect([puzzle.rules, isSame(puzzle)]).toEqual([shape.rules, true]);
      expect(givenCells(puzzle).filter((cell) => isSame(withValue(puzzle, cell, 0)))).toEqual([]);
      const rules = [...puzzle.rules.keys()].filter((index) =>
        isSame({ ...puzzle, rules: puzzle.rules.toSpliced(index, 1) }),
      );
      expect(redundant(puzzle)).toEqual({ status: 'unique', givens: [], rules, complete: true });
      spareRules += rules.length;
    }
    expect(spareRules).toBeGreaterThan(0);
  });

  test('say so when time runs out, and keep the puzzle unique', () => {
    const { solution } = generate({ size: 25, seed: 1 });
    const { puzzle, complete } = minimize(solution, { timeoutMs: 50 });
    expect(complete).toBe(false);
    expect(givenCells(puzzle).length).toBeGreaterThan(200);
  });
});

describe('canonical', () => {
  /** Tries all 3,359,232 orders of the cells. */
  function minlexByBruteForce(cells) {
    const threes = ['012', '021', '102', '120', '201', '210'].map((order) => [...order].map(Number));
    const orders = threes.flatMap((groups) =>
      groups.reduce(
        (starts, group) =>
          starts.flatMap((start) =>
            threes.map((order) => [...start, ...order.map((line) => 3 * group + line)]),
          ),
        [[]],
      ),
    );
    let best = new Array(81).fill(9);
    const names = new Uint8Array(10);
    const form = new Array(81);
    for (const [down, across] of [
      [9, 1],
      [1, 9],
    ]) {
      for (const rows of orders) {
        for (const columns of orders) {
          names.fill(0);
          let [named, sign] = [0, 0];
          for (let at = 0; at < 81 && sign <= 0; at++) {
            const value = cells[rows[(at / 9) | 0] * down + columns[at % 9] * across];
            if (value) names[value] ||= ++named;
            form[at] = names[value];
            sign ||= form[at] - best[at];
          }
          if (sign < 0) best = [...form];
        }
      }
    }
    return best;
  }

  test.each([
    INKALA,
    INKALA_SOLUTION,
    INKALA.slice(9).padEnd(81, '.'),
    `11.2${INKALA.slice(4)}`,
    lineOf(generate({ seed: 2, minGivens: 40 }).puzzle),
  ])('is the least of all equivalents of %s', (line) =>
    expect(canonical(line).cells).toEqual(minlexByBruteForce(boardOf(line).cells)),
  );

  test('is the same for every shuffle', () => {
    fc.assert(
      fc.property(anyPuzzles([NINE], { minPercent: 10 }), fc.nat(), (board, seed) => {
        expect(canonical(shuffle(board, { seed }))).toEqual(canonical(board));
      }),
    );
  });

  test('refuses what it cannot reorder', () => {
    expect(() => canonical('.234341221434321')).toThrow('canonical takes a 9×9, not a 4×4.');
    const diagonal = { size: 9, givens: INKALA, rules: [{ kind: 'diagonal', direction: 'rising' }] };
    for (const call of [canonical, shuffle])
      expect(() => call(diagonal)).toThrow('takes only classic puzzles');
  });
});

test('a seed gives one shuffle, which looks different and is as hard', () => {
  const { puzzle } = generate({ seed: 1, level: 'hard' });
  const other = shuffle(puzzle, { seed: 5 });
  expect(other).toEqual(shuffle(puzzle, { seed: 5 }));
  expect(new Set([puzzle, other, shuffle(puzzle, { seed: 6 })].map(lineOf)).size).toBe(3);
  expect(rate(other).rating).toBe(rate(puzzle).rating);
});

describe('booklet', () => {
  const captionsOf = (html) =>
    [...html.matchAll(/<figcaption>(.*?)<\/figcaption>/g)].map(([, text]) => text.replace(/<\/?b>/g, ''));

  test('has each puzzle with its level, then the solutions, and keeps titles as text', () => {
    const killer = { ...generate({ variant: 'killer', level: 'easy', seed: 1 }).puzzle, title: '<script>' };
    const html = booklet([killer, INKALA, '11'.padEnd(81, '.')], { title: 'A & <B>', perPage: 2 });
    expect(captionsOf(html)).toEqual([
      '1. &#60;script&#62; · easy',
      'Puzzle 2 · diabolical',
      'Puzzle 3 · no solution',
      '1. &#60;script&#62;',
      'Puzzle 2',
      'Puzzle 3 · no solution',
    ]);
    expect(html.match(/<section/g)).toHaveLength(3);
    expect(html).not.toMatch(/<script|<B>/);
  });

  test('as a command, names a faulty puzzle and refuses a damaged one', () => {
    const faulty = cli(['booklet'], { input: `${INKALA}\n${'.'.repeat(81)}\n` });
    expect([faulty.status, captionsOf(faulty.stdout).length]).toEqual([1, 4]);
    expect(faulty.stderr).toContain('Puzzle 2: more than one solution.');
    const damaged = cli(['booklet'], { input: `${INKALA}\n${INKALA.slice(1)}\n` });
    expect([damaged.status, damaged.stdout]).toEqual([2, '']);
    expect(damaged.stderr).toMatch(/Line 2/);
  });
});

test('the commands print what the calls give', () => {
  const input = `${INKALA_SOLUTION}\n`;
  expect(cli(['minimize', '--seed', '2'], { input }).lines).toEqual([
    lineOf(minimize(input, { seed: 2 }).puzzle),
  ]);
  expect(cli(['canonical'], { input }).lines).toEqual([lineOf(canonical(input))]);
  const [first, second] = cli(['shuffle', '--seed', '2'], { input: input + input }).lines;
  expect([first, first === second]).toEqual([lineOf(shuffle(input, { seed: 2 })), false]);
  expect(cli(['redundant', INKALA]).stdout).toBe('Nothing can go.\n');
});
