import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Random } from '../../src/core/random.js';
import { dlxEngine } from '../../src/solve/engines/dlx.js';
import { pureEngines } from '../../src/solve/engines/pure.js';
import { anyPuzzles, BOXES, fullGrid, INKALA, INKALA_SOLUTION } from '../support/puzzles.js';
import { boardOf, isSolutionOf, lineOf, referenceSolutions } from '../support/reference.js';

function take(search, limit, budget = 1e6) {
  const found = [];
  for (let over = false; !over && found.length < limit; ) {
    over = search.advance(budget, found.length + 1);
    if (search.found > found.length) found.push(search.solution());
  }
  search.release();
  return found;
}

const sorted = (solutions) => solutions.map(String).sort();

describe.each([
  ['WebAssembly', dlxEngine],
  ['JavaScript', pureEngines.dlx],
])('Dancing Links in %s', (_, engine) => {
  it('finds the solutions that the reference finds, on any budget', () => {
    fc.assert(
      fc.property(anyPuzzles(), fc.constantFrom(1, 50, Infinity), (board, budget) => {
        const all = referenceSolutions(board, 200);
        fc.pre(all.length < 200);
        expect(sorted(take(engine(board), 200, budget))).toEqual(sorted(all));
      }),
    );
  });

  it.each(BOXES)('solves boxes of $rows by $columns', (box) => {
    const random = new Random(1);
    const grid = fullGrid(box, random);
    const puzzle = { ...grid, cells: grid.cells.map((value) => (random.below(10) < 7 ? value : 0)) };
    expect(isSolutionOf(puzzle, { cells: take(engine(puzzle), 1)[0] })).toBe(true);
  });

  it('sees a clash in a sparse grid without searching', () => {
    expect(engine(boardOf('11'.padEnd(81, '.'))).advance(10, 1)).toBe(true);
  });

  it('gives a full grid once', () => {
    expect(take(engine(boardOf(INKALA_SOLUTION)), 2)).toHaveLength(1);
  });

  it.each([16, 625])('can be interrupted by a search of %i cells', (cells) => {
    const other = engine(boardOf('.'.repeat(cells)));
    const search = engine(boardOf(INKALA));
    while (search.found === 0) {
      other.advance(100, Infinity);
      search.advance(1000, 1);
    }
    other.advance(100, Infinity);
    expect(lineOf({ cells: search.solution() })).toBe(INKALA_SOLUTION);
  });
});

it('lists solutions in the same order in both builds', () => {
  fc.assert(
    fc.property(anyPuzzles(), (board) => {
      expect(take(pureEngines.dlx(board), 20)).toEqual(take(dlxEngine(board), 20));
    }),
  );
});
