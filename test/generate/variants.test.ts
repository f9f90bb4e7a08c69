import { describe, expect, test } from 'vitest';
import { rate } from '../../src/entries/assist.js';
import { generate } from '../../src/entries/generate.js';
import { solve } from '../../src/entries/variants.js';
import { VARIANTS } from '../../src/generate/variants/names.js';
import { cli, folderWith } from '../support/cli.js';
import { INKALA } from '../support/puzzles.js';
import { referenceSolutions } from '../support/reference.js';
import { bruteForceSolutions, isVariantSolution } from '../support/variant-checker.js';

const givensOf = ({ cells }) => [...cells.keys()].filter((cell) => cells[cell]);

function isConnected(cells, size) {
  const touch = (one, other) =>
    Math.abs((one % size) - (other % size)) + Math.abs(Math.floor(one / size) - Math.floor(other / size)) ===
    1;
  const reached = new Set([cells[0]]);
  for (const cell of reached) for (const other of cells) if (touch(cell, other)) reached.add(other);
  return reached.size === cells.length;
}

describe.each(VARIANTS)('%s', (variant) => {
  test.each(['easy', 'hard'])('a 9×9 is unique and %s, and its seed repeats it', (level) => {
    const result = generate({ variant, level, seed: 1 });
    expect(isVariantSolution(result.puzzle, result.solution.cells)).toBe(true);
    expect(solve(result.puzzle)).toMatchObject({
      status: 'unique',
      solution: { cells: result.solution.cells },
    });
    expect(rate(result.puzzle).level).toBe(level);
    expect(generate({ variant, level, seed: 1 })).toEqual(result);
  });
});

describe.each(VARIANTS.filter((variant) => variant !== 'windoku'))('%s', (variant) => {
  test('a 4×4 is minimal by brute force', () => {
    for (const seed of [1, 2, 3]) {
      const { puzzle, solution } = generate({ variant, size: 4, seed });
      expect(bruteForceSolutions(puzzle, 2)).toEqual([solution.cells]);
      for (const cell of givensOf(puzzle))
        expect(bruteForceSolutions({ ...puzzle, cells: puzzle.cells.with(cell, 0) }, 2)).toHaveLength(2);
    }
  });
});

test('a killer has connected cages that cover the grid, and no givens when asked', () => {
  for (const seed of [1, 2, 3]) {
    const { puzzle } = generate({ variant: 'killer', maxGivens: 0, seed });
    expect([givensOf(puzzle), solve(puzzle).status]).toEqual([[], 'unique']);
    expect(puzzle.rules.flatMap(({ cells }) => cells).sort((a, b) => a - b)).toEqual([...Array(81).keys()]);
    expect(puzzle.rules.filter(({ cells }) => !isConnected(cells, 9))).toEqual([]);
  }
});

test.each([
  { size: 4 },
  { size: 6 },
  {},
  { size: 16 },
  { size: 7, regions: null },
  { rules: [{ kind: 'anti-king' }] },
])('a killer whose cages were cut to make it easy is unique and easy, with %j', (options) => {
  for (let seed = 0; seed < (options.size > 9 ? 3 : 40); seed++) {
    const { puzzle, solution } = generate({
      ...options,
      variant: 'killer',
      maxGivens: 0,
      level: 'easy',
      seed,
    });
    const cages = puzzle.rules.flatMap(({ cells }) => (cells ? [cells] : []));
    expect(isVariantSolution(puzzle, solution.cells)).toBe(true);
    expect(rate(puzzle)).toMatchObject({ status: 'unique', level: 'easy' });
    expect([givensOf(puzzle), cages.flat().length]).toEqual([[], puzzle.cells.length]);
    expect(cages.filter((cells) => !isConnected(cells, puzzle.size))).toEqual([]);
  }
});

test.each([5, 7, 9, 12])('the regions of a jigsaw of size %i are connected', (size) => {
  const { puzzle, solution } = generate({ variant: 'jigsaw', size, seed: 1, level: 'easy' });
  expect(isVariantSolution(puzzle, solution.cells)).toBe(true);
  for (let region = 0; region < size; region++) {
    expect(
      isConnected(
        [...puzzle.regions.keys()].filter((cell) => puzzle.regions[cell] === region),
        size,
      ),
    ).toBe(true);
  }
});

describe("a setter's own rules", () => {
  const rules = [
    { kind: 'thermo', cells: [0, 1, 2] },
    { kind: 'cage', cells: [6, 12], sum: 7 },
  ];
  const regions = [...'000011020111222231423333444535445555'].map(Number);

  test('are kept, and only givens are added', () => {
    const { puzzle, solution } = generate({ rules, regions, seed: 1, symmetry: 'rotational' });
    expect(puzzle).toMatchObject({ size: 6, rules, regions });
    expect(bruteForceSolutions(puzzle, 2)).toEqual([solution.cells]);
  });

  test('combine with a variant', () => {
    const { puzzle } = generate({ variant: 'killer', rules: [{ kind: 'anti-king' }], seed: 1 });
    expect([...new Set(puzzle.rules.map(({ kind }) => kind)), solve(puzzle).status]).toEqual([
      'anti-king',
      'cage',
      'unique',
    ]);
  });

  test('are refused if they are wrong or impossible', () => {
    expect(() => generate({ rules: [{ kind: 'thermos' }] })).toThrow('Rule 0 has the unknown kind "thermos"');
    expect(() => generate({ rules: [{ kind: 'cage', cells: [0, 1], sum: 2 }] })).toThrow(
      'No 9×9 grid satisfies',
    );
    expect(() => generate({ variant: 'sandwich' })).toThrow('variant must be one of killer');
  });

  test('come from a file in the command', () => {
    const cwd = folderWith({
      'mine.json': JSON.stringify({ size: 6, givens: '.'.repeat(36), rules, regions }),
    });
    const [{ puzzle }] = cli(['generate', '--rules', 'mine.json', '--seed', '1', '--json'], { cwd }).objects;
    expect(puzzle).toMatchObject({ rules, regions });
    expect(bruteForceSolutions(puzzle, 2)).toHaveLength(1);
  });
});

describe('the number of givens', () => {
  test.each([
    { level: 'easy', minGivens: 36, maxGivens: 40, symmetry: 'rotational' },
    { level: 'hard', minGivens: 32 },
    { maxGivens: 22 },
    { variant: 'thermo', minGivens: 12, maxGivens: 12 },
  ])('stays within %j', (options) => {
    for (const seed of [1, 2, 3]) {
      const { puzzle } = generate({ ...options, seed });
      expect(givensOf(puzzle).length).toBeGreaterThanOrEqual(options.minGivens ?? 0);
      expect(givensOf(puzzle).length).toBeLessThanOrEqual(options.maxGivens ?? 81);
      expect(rate(puzzle)).toMatchObject({
        status: 'unique',
        ...(options.level && { level: options.level }),
      });
    }
  });

  test('is refused at once where it cannot be met', () => {
    expect(() => generate({ maxGivens: 16 })).toThrow('maxGivens must be a whole number from 17 to 81');
    expect(() => generate({ minGivens: 40, maxGivens: 30 })).toThrow('from 40 to 81');
  });
});

describe('a pattern', () => {
  const HEART = `
    . . . | . . . | . . .
    . x x | . . . | x x .
    x . . | x . x | . . x
    ------+-------+------
    x . . | . x . | . . x
    x . . | . . . | . . x
    . x . | . x . | . x .
    ------+-------+------
    . . x | . . . | x . .
    x . . | x . x | . . x
    . x . | . x . | . x .`;
  const flags = [...HEART.replace(/[^x.]/g, '')].map((symbol) => symbol === 'x');
  const cells = [...flags.keys()].filter((cell) => flags[cell]);

  test('gets its givens and no others, in any of its forms', () => {
    const { puzzle, solution } = generate({ pattern: HEART, level: 'medium', seed: 1 });
    expect([givensOf(puzzle), rate(puzzle).level]).toEqual([cells, 'medium']);
    expect(referenceSolutions(puzzle, 2)).toEqual([solution.cells]);
    for (const pattern of [flags, flags.map(Number), cells]) {
      expect(generate({ pattern, level: 'medium', seed: 1 }).puzzle).toEqual(puzzle);
    }
  });

  test('may be as sparse as the hardest puzzles', () => {
    const { puzzle } = generate({ pattern: INKALA, seed: 1 });
    expect([givensOf(puzzle).length, referenceSolutions(puzzle, 2).length]).toEqual([21, 1]);
  });

  test('is refused if it is damaged or cannot be met', () => {
    expect(() => generate({ pattern: HEART.slice(0, -1) })).toThrow('pattern has 80 cells');
    expect(() => generate({ pattern: [1, 2, 3] })).toThrow('from 17 to 81, not 3');
    expect(() => generate({ pattern: HEART, symmetry: 'flip' })).toThrow(
      'symmetry must be one that the pattern has',
    );
  });
});

test('one seed gives each variant another solution', () => {
  const solutions = [undefined, ...VARIANTS].map((variant) =>
    generate({ variant, seed: 1 }).solution.cells.join(''),
  );
  expect(new Set(solutions).size).toBe(solutions.length);
});
