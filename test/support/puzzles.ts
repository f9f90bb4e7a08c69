import fc from 'fast-check';
import { permute } from '../../src/board/permute.js';
import { Random } from '../../src/core/random.js';
import { referenceSolutions } from './reference.js';

/** Arto Inkala's puzzle of 2012. */
export const INKALA = '8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..';
export const INKALA_SOLUTION =
  '812753649943682175675491283154237896369845721287169534521974368438526917796318452';

/** Peter Norvig's grid that has no clash and no solution. */
export const NORVIG_IMPOSSIBLE =
  '.....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........';

export const NINE = { rows: 3, columns: 3 };

/** Every box shape from 4×4 to 25×25. */
export const BOXES = Array.from({ length: 121 }, (_, index) => ({
  rows: 2 + Math.floor(index / 11),
  columns: 2 + (index % 11),
})).filter(({ rows, columns }) => rows * columns <= 25);

export const SMALL_BOXES = BOXES.filter(({ rows, columns }) => rows * columns <= 9);

export function fullGrid(box, random) {
  const size = box.rows * box.columns;
  if (size <= 9) {
    const topRow = random.shuffle(Array.from({ length: size }, (_, index) => index + 1));
    const cells = [...topRow, ...new Array(size * size - size).fill(0)];
    const solutions = referenceSolutions({ size, box, cells }, 1 + random.below(20));
    return permute({ size, box, cells: solutions.at(-1) }, random);
  }
  const cells = Array.from({ length: size * size }, (_, cell) => {
    const row = Math.floor(cell / size);
    return (((row % box.rows) * box.columns + Math.floor(row / box.rows) + cell) % size) + 1;
  });
  return permute({ size, box, cells }, random);
}

/** A puzzle with exactly one solution, dug until no given can go. For sizes up to 9. */
export function properPuzzle(box, random) {
  const solution = fullGrid(box, random);
  const puzzle = { ...solution, cells: [...solution.cells] };
  for (const cell of random.shuffle([...puzzle.cells.keys()])) {
    puzzle.cells[cell] = 0;
    if (referenceSolutions(puzzle, 2).length > 1) puzzle.cells[cell] = solution.cells[cell];
  }
  return { puzzle, solution };
}

export const randoms = fc.nat().map((seed) => new Random(seed));

/** Puzzles with no, one or many solutions: part of a full grid, sometimes with cells overwritten. */
export function anyPuzzles(boxes = SMALL_BOXES, { minPercent = 35, maxPercent = 70 } = {}) {
  const percents = fc.integer({ min: minPercent, max: maxPercent });
  const spoilCounts = fc.constantFrom(0, 0, 1, 2);
  return fc
    .tuple(fc.constantFrom(...boxes), fc.nat(), percents, spoilCounts)
    .map(([box, seed, percent, spoils]) => {
      const random = new Random(seed);
      const grid = fullGrid(box, random);
      const cells = grid.cells.map((value) => (random.below(100) < percent ? value : 0));
      for (let spoil = 0; spoil < spoils; spoil++)
        cells[random.below(cells.length)] = 1 + random.below(grid.size);
      return { ...grid, cells };
    });
}
