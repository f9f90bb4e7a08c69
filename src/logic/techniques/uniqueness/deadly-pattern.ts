// A deadly pattern is a set of cells whose values could be rearranged without changing the contents of any house. A puzzle
// with one solution cannot end that way, so some cell of the pattern takes an extra candidate, from outside the
// pattern. There are four numbered types of deduction from that, which apply to rectangles, loops and the BUG.
import type { Candidate } from '../../../board/board.js';
import { bitOf, countValues, lowestValue, valuesOf } from '../../../board/value-masks.js';
import type { LogicGrid } from '../../grid/logic-grid.js';
import type { Words } from '../../step-text.js';
import { narrowSubsets } from '../basic/find-subsets.js';
import type { Reasoning } from '../finding.js';

export interface DeadlyPattern {
  cells: readonly number[];
  /** The cells that have extra candidates, each with the set of those. */
  extraCells: readonly { cell: number; extras: number }[];
}

/** A deduction from the fact that some extra candidate is true. */
export interface UniquenessDeduction {
  type: 1 | 2 | 3 | 4;
  eliminations: Candidate[];
  /** In type 3, the cells that join the cells with extras in a naked subset. */
  partners?: number[];
  house?: number;
  reason(words: Words): string;
}

const MOST_PARTNERS = 4;

export function deductionsOf(grid: LogicGrid, { extraCells }: DeadlyPattern): UniquenessDeduction[] {
  if (extraCells.length === 0) return [];
  const cells = extraCells.map(({ cell }) => cell);
  const extras = extraCells.reduce((all, extra) => all | extra.extras, 0);
  const found: UniquenessDeduction[] = [];
  if (extraCells.length === 1) {
    const reason = (words: Words): string => `${words.cell(cells[0])} must be ${words.values(extras, 'or')}.`;
    found.push({ type: 1, eliminations: grid.candidatesIn(cells, ~extras), reason });
  } else if (countValues(extras) === 1) {
    const reason = (words: Words): string =>
      `${words.cells(cells, 'or')} must be ${words.values(extras)}, and a cell that sees them all cannot be.`;
    found.push({ type: 2, eliminations: grid.seeingAll(cells, lowestValue(extras)), reason });
  }
  for (const house of extraCells.length > 1 ? grid.tables.housesWith(cells) : []) {
    found.push(...subsetDeductions(grid, house, cells, extras));
    if (extraCells.length === 2) found.push(...lockedDeductions(grid, house, extraCells));
  }
  return found.filter(({ eliminations }) => eliminations.length > 0);
}

/** Type 3: the cells with extras act as one cell that holds an extra value, and that cell is part of a naked subset. */
function subsetDeductions(
  grid: LogicGrid,
  house: number,
  extraCells: number[],
  extras: number,
): UniquenessDeduction[] {
  const { cells } = grid.geometry.houses[house];
  const sets = cells.map((cell) =>
    extraCells.includes(cell) || grid.values[cell] ? 0 : grid.candidates[cell] | extras,
  );
  const found: UniquenessDeduction[] = [];
  for (let count = 1; count <= MOST_PARTNERS; count++) {
    for (const { members, union } of narrowSubsets(sets, count, count + 1)) {
      const partners = grid.cellsAt(house, members);
      const subset = [...extraCells, ...partners];
      const eliminations = valuesOf(union).flatMap((value) => {
        const holders = grid.holders(bitOf(value) & extras ? subset : partners, value);
        return grid.seeingAll(holders, value).filter(({ cell }) => !subset.includes(cell));
      });
      const reason = (words: Words): string =>
        `${words.cells(extraCells, 'or')} must be ${words.values(extras, 'or')}. ` +
        `That cell and ${words.cells(partners)} then use up ${words.values(union)} in ${words.house(house)}.`;
      found.push({ type: 3, eliminations, partners, house, reason });
    }
  }
  return found;
}

/** Type 4: one of two cells with extras holds a value of the pattern, so the other holds the extra, and nothing else fits. */
function lockedDeductions(
  grid: LogicGrid,
  house: number,
  extraCells: DeadlyPattern['extraCells'],
): UniquenessDeduction[] {
  const cells = extraCells.map(({ cell }) => cell);
  const shared = extraCells.reduce((all, { cell, extras }) => all & grid.candidates[cell] & ~extras, -1);
  return valuesOf(shared)
    .filter((value) => countValues(grid.places(house, value)) === 2)
    .map((value) => ({
      type: 4,
      eliminations: extraCells.flatMap(({ cell, extras }) =>
        grid.candidatesIn([cell], ~extras & ~bitOf(value)),
      ),
      house,
      reason: (words) =>
        `${words.cells(cells, 'or')} must take a value from outside the pattern. ` +
        `The other must be ${words.value(value)}, which has no other place in ${words.house(house)}.`,
    }));
}

/** `patternText` says what the pattern is, and ends by saying that the puzzle would not have one solution. */
export function deductionReasoning(
  grid: LogicGrid,
  { cells }: DeadlyPattern,
  { partners = [], house, reason }: UniquenessDeduction,
  patternText: string,
  words: Words,
): Reasoning {
  const shown = [...cells, ...partners];
  return {
    reason: `${patternText} To avoid that, ${reason(words)}`,
    cells: shown,
    candidates: grid.candidatesIn(shown),
    houses: house === undefined ? [] : [house],
  };
}
