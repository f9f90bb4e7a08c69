import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { explain, rate } from '../../src/entries/assist.js';
import { generate } from '../../src/entries/generate.js';
import { solve } from '../../src/entries/main.js';
import { generateTask } from '../../src/generate/generate.js';
import { withValue } from '../support/assist.js';
import { BOXES, SMALL_BOXES } from '../support/puzzles.js';
import { isSolutionOf, referenceSolutions } from '../support/reference.js';
import '../support/seed.js';

const LEVELS = ['easy', 'medium', 'hard', 'diabolical'];

/** Where each symmetry takes row r and column c, when both are counted from the centre. */
const IMAGES = {
  none: (r, c) => [[r, c]],
  rotational: (r, c) => [[-r, -c]],
  'quarter-turn': (r, c) => [[c, -r]],
  mirror: (r, c) => [[r, -c]],
  flip: (r, c) => [[-r, c]],
  diagonal: (r, c) => [[c, r]],
  'anti-diagonal': (r, c) => [[-c, -r]],
  full: (r, c) => [
    [c, r],
    [r, -c],
  ],
};

function hasSymmetry({ size, cells }, symmetry) {
  const centre = (size - 1) / 2;
  return cells.every((value, cell) =>
    IMAGES[symmetry](Math.floor(cell / size) - centre, (cell % size) - centre).every(
      ([r, c]) => !value === !cells[(r + centre) * size + c + centre],
    ),
  );
}

function isMinimal(puzzle) {
  return puzzle.cells.every(
    (value, cell) => !value || referenceSolutions(withValue(puzzle, cell, 0), 2).length > 1,
  );
}

/** A puzzle whose solution has been confirmed as its only one. */
function made(options) {
  const result = generate({ seed: 1, ...options });
  if (result.status !== 'unique') throw new Error(result.message);
  const { puzzle, solution } = result;
  expect(isSolutionOf(puzzle, solution)).toBe(true);
  if (puzzle.size <= 9) expect(referenceSolutions(puzzle, 2)).toHaveLength(1);
  else expect(solve(puzzle).status).toBe('unique');
  return puzzle;
}

test('any seed gives a unique puzzle of the shape and symmetry', () => {
  const options = fc.record({
    seed: fc.maxSafeInteger(),
    index: fc.nat(),
    box: fc.constantFrom(...SMALL_BOXES),
    symmetry: fc.constantFrom(...Object.keys(IMAGES)),
  });
  fc.assert(
    fc.property(options, (options) => {
      const puzzle = made(options);
      expect(puzzle.box).toEqual(options.box);
      expect(hasSymmetry(puzzle, options.symmetry)).toBe(true);
    }),
  );
});

test.each(BOXES.filter(({ rows, columns }) => [10, 14, 25].includes(rows * columns)))(
  'with boxes of $rows×$columns, fewer than half the cells are given',
  (box) => {
    const puzzle = made({ box, symmetry: 'rotational' });
    expect(hasSymmetry(puzzle, 'rotational')).toBe(true);
    expect(puzzle.cells.filter(Boolean).length).toBeLessThan(puzzle.cells.length / 2);
  },
);

test.each([
  {},
  { size: 6 },
  { minimal: true, level: 'easy' },
  { minimal: true, symmetry: 'rotational' },
  { minimal: true, symmetry: 'diagonal', size: 6 },
])('%j is minimal', (options) => {
  for (const index of [0, 1, 2]) {
    const puzzle = made({ ...options, index });
    expect(isMinimal(puzzle)).toBe(true);
    expect(hasSymmetry(puzzle, options.symmetry ?? 'none')).toBe(true);
  }
});

describe('difficulty', () => {
  test.each(LEVELS)('rate agrees that a 9×9 is %s', (level) => {
    for (const index of [0, 1, 2, 3]) expect(rate(made({ level, index }))).toMatchObject({ level });
  });

  test.each(LEVELS.slice(0, 3))('rate agrees that a 16×16 is %s', (level) => {
    expect(rate(made({ level, size: 16 }))).toMatchObject({ level });
  });

  test.each([
    { maxRating: 1 },
    { minRating: 1.5, maxRating: 1.5 },
    { minRating: 4.2, maxRating: 4.2 },
    { minRating: 7.11 },
    { level: 'hard', minRating: 4 },
    { size: 16, minRating: 5, maxRating: 7 },
  ])('%j bounds the rating', (options) => {
    const { rating } = rate(made(options));
    expect(rating).toBeGreaterThanOrEqual(options.minRating ?? 1);
    expect(rating).toBeLessThanOrEqual(options.maxRating ?? (options.level ? 4.9 : Infinity));
  });

  const techniquesIn = (puzzle) => explain(puzzle).steps.map((step) => step.technique);

  test.each(['hidden-single', 'naked-single', 'pointing', 'x-wing', 'xy-wing'])(
    '%s is the hardest that a puzzle needs',
    (technique) => {
      const puzzle = made({ technique });
      expect(rate(puzzle)).toMatchObject({ technique });
      expect(techniquesIn(puzzle)).toContain(technique);
    },
  );

  test('a technique that only rate knows, or only explain', () => {
    expect(rate(made({ technique: 'direct-pointing' }))).toMatchObject({ technique: 'direct-pointing' });
    expect(techniquesIn(made({ technique: 'w-wing' }))).toContain('w-wing');
  });

  test('beside a level, the technique is needed on the way', () => {
    const puzzle = made({ technique: 'naked-pair', level: 'diabolical' });
    expect(rate(puzzle)).toMatchObject({ level: 'diabolical' });
    expect(techniquesIn(puzzle)).toContain('naked-pair');
  });
});

test('reports the seed that it drew, which gives the puzzle again', () => {
  const [first, second] = [generate(), generate()];
  expect(first.seed).not.toBe(second.seed);
  expect(generate({ seed: first.seed })).toEqual(first);
});

test('a wish that cannot be met ends at the time limit, and is named', () => {
  expect(generate({ size: 4, level: 'hard', symmetry: 'mirror', seed: 5, timeoutMs: 20 })).toEqual({
    status: 'gave-up',
    message: expect.stringContaining(
      'no 4×4 puzzle that has mirror symmetry and is rated 2.5 to 4.9 in 0.02 s',
    ),
    seed: 5,
    index: 0,
  });
});

test('a half-dug puzzle is never passed off as minimal', () => {
  expect(generate({ size: 25, minimal: true, timeoutMs: 30 }).status).toBe('gave-up');
});

test('two tasks that take turns do not disturb each other', () => {
  const wishes = [1, 2].map((seed) => ({ size: 12, seed }));
  const tasks = wishes.map((wish) => generateTask(wish));
  const steps = tasks.map((task) => task.next());
  while (steps.some(({ done }) => !done)) {
    for (const [at, task] of tasks.entries()) if (!steps[at].done) steps[at] = task.next();
  }
  expect(steps.map(({ value }) => value)).toEqual(wishes.map((wish) => generate(wish)));
});

test.each([
  [null, /options must be an object/],
  [{ size: 7 }, /size must be/],
  [{ size: 9, box: { rows: 2, columns: 3 } }, /size must be 6/],
  [{ level: 'tough' }, /level must be one of easy, medium, hard, diabolical/],
  [{ level: 'toString' }, /level must be/],
  [{ level: 'easy', minRating: 3 }, /minRating must be from 0 to 1.4/],
  [{ minRating: 4, maxRating: 3 }, /maxRating must be 4 or more/],
  [{ minRating: '3' }, /minRating must be/],
  [{ maxRating: Number.NaN }, /maxRating must be/],
  [{ technique: 'guess' }, /technique must be one of .*x-wing/],
  [{ symmetry: 'round' }, /symmetry must be one of/],
  [{ minimal: 'yes' }, /minimal must be/],
  [{ seed: 0.5 }, /seed must be/],
  [{ index: -1 }, /index must be/],
  [{ timeoutMs: -1 }, /timeoutMs must be/],
])('refuses %j', (options, message) => {
  expect(() => generate(options)).toThrow(
    expect.objectContaining({ code: 'bad-option', message: expect.stringMatching(message) }),
  );
});
