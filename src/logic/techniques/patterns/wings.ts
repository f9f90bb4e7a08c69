// Two almost locked sets share a value x that only one of them can hold. The one that lacks x holds all
// its other values, so any other shared value z is in one set or the other. That is ALS-XZ. Where one
// set is a single cell, players know it as a wing with a letter for each value: XY, XYZ, WXYZ and so on.

import type { Candidate } from '../../../board/board.js';
import { countValues, lowestValue, maskOf, valuesOf, withoutLowest } from '../../../board/value-masks.js';
import type { LogicGrid } from '../../grid/logic-grid.js';
import type { CellValues } from '../../roles.js';
import { type Finder, type Findings, finder, type Reasoning, raised } from '../finding.js';
import {
  type AlmostLockedSet,
  almostLockedSets,
  cellSetOf,
  exposedValues,
  largestSet,
  restrictedValues,
  twoValueCells,
} from './almost-locked-sets.js';

interface Pair {
  first: AlmostLockedSet;
  second: AlmostLockedSet;
  /** The values that only one of the sets can hold. With two, each set loses one and both are locked. */
  restricted: number;
  eliminations: Candidate[];
}

function pairOf(grid: LogicGrid, first: AlmostLockedSet, second: AlmostLockedSet): Pair | undefined {
  const shared = first.values & second.values;
  if (countValues(shared) < 2) return undefined;
  const restricted = restrictedValues(grid, first, second);
  if (restricted === 0 || second.cells.some((cell) => first.cells.includes(cell))) return undefined;
  const both = [...first.cells, ...second.cells];
  const eliminations =
    countValues(restricted) === 1
      ? grid.lockedOut(both, shared & ~restricted)
      : [
          ...grid.lockedOut(both, restricted),
          ...grid.lockedOut(first.cells, first.values & ~restricted),
          ...grid.lockedOut(second.cells, second.values & ~restricted),
        ];
  return eliminations.length > 0 ? { first, second, restricted, eliminations } : undefined;
}

function setsReasoning(grid: LogicGrid, pair: Pair): Reasoning {
  const { first, second, restricted, eliminations } = pair;
  const sets = [cellSetOf(first), cellSetOf(second)];
  const values = valuesOf(maskOf(eliminations.map(({ value }) => value)));
  return {
    roles: { kind: 'almost-locked-sets', sets, restricted: valuesOf(restricted), values },
    candidates: grid.candidatesIn([...first.cells, ...second.cells]),
  };
}

/** A wing of three cells is explained case by case, for each candidate of the pivot: the cell that sees the other two. */
function pivotReasoning(grid: LogicGrid, pair: Pair): Reasoning {
  const { first, second, restricted, eliminations } = pair;
  if (countValues(restricted) > 1) return setsReasoning(grid, pair);
  const [pivot] = grid.holders(first.cells, lowestValue(restricted));
  const cells = [...first.cells, ...second.cells];
  const { value } = eliminations[0];
  const withValues = (cell: number): CellValues => ({ cell, values: valuesOf(grid.candidates[cell]) });
  const pincers = cells.filter((cell) => cell !== pivot).map(withValues);
  return {
    roles: { kind: 'wing', value, pivot: withValues(pivot), pincers, holders: grid.holders(cells, value) },
    candidates: grid.candidatesIn(cells),
  };
}

/** Every useful pair of a set of `count` cells and a single cell. */
function* wingsOf(grid: LogicGrid, count: number): Generator<Pair | undefined> {
  if (count > largestSet(grid)) return;
  const singles = twoValueCells(grid);
  for (let house = 0; house < grid.tables.houseCount; house++) {
    for (const set of almostLockedSets(grid, house, count)) {
      for (const single of singles) {
        const pair = !(single.values & ~set.values) && pairOf(grid, set, single);
        if (pair) yield pair;
      }
    }
    yield;
  }
}

function widestCell(grid: LogicGrid, { first }: Pair): number {
  return Math.max(...first.cells.map((cell) => countValues(grid.candidates[cell])));
}

function smallWing<Name extends string>(technique: Name, pivotValues: number, rating: number): Finder<Name> {
  function* find(grid: LogicGrid): Findings<Name> {
    for (const pair of wingsOf(grid, 2)) {
      if (!pair) yield;
      else if (widestCell(grid, pair) === pivotValues) {
        const reasoning = (): Reasoning => pivotReasoning(grid, pair);
        yield { technique, rating, eliminations: pair.eliminations, reasoning };
      }
    }
  }
  return { techniques: [technique], rating, find };
}

/** `tenths` is what the scale adds when the widest cell has 2, 3, 4… candidates. */
function largeWing<Letters extends string>(
  letters: Letters,
  rating: number,
  tenths: readonly number[] = [],
): Finder<`${Letters}-wing`> {
  const technique = `${letters}-wing` as const;
  const count = letters.length - 1;
  function* find(grid: LogicGrid): Findings<typeof technique> {
    for (const pair of wingsOf(grid, count)) {
      yield pair && {
        technique,
        rating: raised(rating, tenths[widestCell(grid, pair) - 2] ?? 0),
        eliminations: pair.eliminations,
        reasoning: () => setsReasoning(grid, pair),
      };
    }
  }
  return { techniques: [technique], rating, find };
}

export const xyWing = smallWing('xy-wing', 2, 4.2);

export const xyzWing = smallWing('xyz-wing', 3, 4.4);

export const wxyzWing = largeWing('wxyz', 5.5, [0, 1, 0]);
export const vwxyzWing = largeWing('vwxyz', 6.2, [1, 2, 1, 0]);
/** The scale has a rating for it, but the ratings that the Sudoku Exchange bank publishes do not use it. */
export const uvwxyzWing: Finder<'uvwxyz-wing'> = { ...largeWing('uvwxyz', 6.6), only: 'explaining' };

const ALS_XZ_RATING = 7.5;

export const alsXz = finder({
  techniques: ['als-xz'],
  rating: ALS_XZ_RATING,
  only: 'explaining',
  *find(grid): Findings<'als-xz'> {
    const sets: { second: AlmostLockedSet; exposed: number }[] = [];
    for (let count = 1; count <= largestSet(grid); count++) {
      for (let house = 0; house < grid.tables.houseCount; house++) {
        for (const first of almostLockedSets(grid, house, count)) {
          const own = exposedValues(grid, first);
          for (const { second, exposed } of sets) {
            const pair = withoutLowest(own & exposed) !== 0 && pairOf(grid, first, second);
            if (!pair) continue;
            yield {
              technique: 'als-xz',
              rating: ALS_XZ_RATING,
              eliminations: pair.eliminations,
              length: count + second.cells.length,
              reasoning: () => setsReasoning(grid, pair),
            };
          }
          sets.push({ second: first, exposed: own });
          yield;
        }
      }
    }
  },
});
