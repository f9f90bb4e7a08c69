// If n cells of a house have only n values between them (naked), those values are used up, and go from the
// rest of the house. If n values have only n cells between them (hidden), those cells are used up, and lose
// their other values. A hidden subset is "direct" if that at once leaves another value one place in the house.

import { countValues, valuesOf } from '../../../board/value-masks.js';
import type { LogicGrid } from '../../grid/logic-grid.js';
import type { Roles } from '../../step.js';
import type { Finder, Finding, Reasoning } from '../finding.js';
import { narrowSubsets } from './find-subsets.js';

/** n cells of a house that must hold n values. */
interface Locked {
  house: number;
  slots: number;
  values: number;
}

function lockedSets(grid: LogicGrid, count: number, hidden: boolean): Locked[] {
  const found: Locked[] = [];
  const sets = new Array<number>(grid.size).fill(0);
  grid.geometry.houses.forEach(({ cells }, house) => {
    for (let index = 0; index < grid.size; index++) {
      sets[index] = hidden ? grid.places(house, index + 1) : grid.candidates[cells[index]];
    }
    for (const { members, union } of narrowSubsets(sets, count, count)) {
      found.push(
        hidden ? { house, slots: union, values: members } : { house, slots: members, values: union },
      );
    }
  });
  return found;
}

function nakedSubsets<Name extends string>(technique: Name, count: number, rating: number): Finder<Name> {
  const read = (grid: LogicGrid, { house, slots, values }: Locked): Finding<Name> | [] => {
    // In a variant, the cells may also all be seen from outside their houses.
    if (!grid.ruleset && valuesOf(values).every((value) => !(grid.places(house, value) & ~slots))) return [];
    const cells = grid.cellsAt(house, slots);
    const reasoning = (): Reasoning => {
      const houses = grid.tables.housesWith(cells);
      const ids = houses.map((shared) => grid.houseId(shared));
      const roles: Roles = { kind: 'naked-subset', cells, values: valuesOf(values), houses: ids };
      return { roles, candidates: grid.candidatesIn(cells), houses };
    };
    const eliminations = valuesOf(values).flatMap((value) => grid.seeingAll(cells, value));
    if (eliminations.length === 0) return [];
    return { technique, rating, eliminations, premises: () => cells.map((cell) => ({ cell })), reasoning };
  };
  return {
    techniques: [technique],
    rating,
    find: (grid) => lockedSets(grid, count, false).flatMap((locked) => read(grid, locked)),
  };
}

/** `single` is the value that a direct step leaves one place. */
function hiddenReasoning(grid: LogicGrid, { house, slots, values }: Locked, single?: number): Reasoning {
  const cells = grid.cellsAt(house, slots);
  const leaves = single !== undefined && { leaves: { house: grid.houseId(house), value: single } };
  return {
    roles: { kind: 'hidden-subset', cells, values: valuesOf(values), house: grid.houseId(house), ...leaves },
    candidates: grid.candidatesIn(cells, values),
    houses: [house],
  };
}

function hiddenSubsets<Name extends string>(technique: Name, count: number, rating: number): Finder<Name> {
  const read = (grid: LogicGrid, locked: Locked): Finding<Name> | [] => {
    const { house, slots, values } = locked;
    const eliminations = grid.candidatesIn(grid.cellsAt(house, slots), ~values);
    if (eliminations.length === 0) return [];
    return {
      technique,
      rating,
      eliminations,
      premises: () => valuesOf(values).map((value) => ({ house, value })),
      reasoning: () => hiddenReasoning(grid, locked),
    };
  };
  return {
    techniques: [technique],
    rating,
    find: (grid) => lockedSets(grid, count, true).flatMap((locked) => read(grid, locked)),
  };
}

function directHiddenSubsets<Name extends string>(
  technique: Name,
  count: number,
  rating: number,
): Finder<Name> {
  const read = (grid: LogicGrid, locked: Locked): Finding<Name>[] => {
    const { house, slots } = locked;
    const found: Finding<Name>[] = [];
    for (let value = 1; value <= grid.size; value++) {
      const places = grid.places(house, value);
      if (!(places & slots) || countValues(places & ~slots) !== 1) continue;
      found.push({
        technique,
        rating,
        placements: [{ cell: grid.cellAt(house, places & ~slots), value }],
        reasoning: () => hiddenReasoning(grid, locked, value),
      });
    }
    return found;
  };
  return {
    techniques: [technique],
    rating,
    find: (grid) => lockedSets(grid, count, true).flatMap((locked) => read(grid, locked)),
  };
}

export const directHiddenPair = directHiddenSubsets('direct-hidden-pair', 2, 2);
export const directHiddenTriple = directHiddenSubsets('direct-hidden-triple', 3, 2.5);
export const nakedPair = nakedSubsets('naked-pair', 2, 3);
export const nakedTriple = nakedSubsets('naked-triple', 3, 3.6);
export const nakedQuad = nakedSubsets('naked-quad', 4, 5);
export const hiddenPair = hiddenSubsets('hidden-pair', 2, 3.4);
export const hiddenTriple = hiddenSubsets('hidden-triple', 3, 4);
export const hiddenQuad = hiddenSubsets('hidden-quad', 4, 5.4);
