import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Singles } from '../../src/assist/check/singles.js';
import { bitOf } from '../../src/board/value-masks.js';
import { parse, solutions } from '../../src/entries/variants.js';
import { SweepGrid } from '../../src/logic/singles/sweep-grid.js';
import { sweepGrid } from '../../src/logic/singles/sweeps.js';

test.each([
  { size: 6 },
  { size: 9 },
  { size: 25 },
  { size: 5, regions: null },
  { size: 4, regions: [0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3] },
])('it ends where the sweeps do, on grids like %j with one cell changed', (shape) => {
  const [full] = solutions(shape, { limit: 1 });
  const { size, cells } = full;
  const singles = new Singles(parse(shape));
  const kept = fc.array(fc.boolean(), { minLength: cells.length, maxLength: cells.length });
  fc.assert(
    fc.property(kept, fc.nat(cells.length - 1), fc.nat(size), (isKept, cell, value) => {
      const typed = cells.map((digit, at) => (isKept[at] ? digit : 0)).with(cell, value);
      const grid = SweepGrid.of({ ...full, cells: typed });
      sweepGrid(grid);
      expect(singles.fill(typed)).toBe(!grid.contradicted);
      if (grid.contradicted) return;
      expect(singles.blanks).toBe(grid.blanks);
      expect([...singles.masks]).toEqual(
        [...grid.values].map((digit, at) => (digit ? bitOf(digit) : grid.candidates[at])),
      );
    }),
  );
});
