// Pointing and claiming, between a house and a constraint. If a cage cannot be completed without some value, a cell
// that sees all its places for that value cannot hold it. If a house has a value only inside a cage, the cage needs it.
import { bitOf, countValues, valuesOf } from '../../../board/value-masks.js';
import type { LogicGrid } from '../../grid/logic-grid.js';
import type { Propagator } from '../../rules/propagator.js';
import type { Finder, Finding, Findings } from '../finding.js';
import {
  blanksOf,
  constraintReasoning,
  openConstraints,
  openHouseSums,
  optionsOf,
  sourceOf,
  unsupported,
} from './rule-grid.js';

type Search<Name extends string> = (
  grid: LogicGrid,
  propagator: Propagator,
  options: readonly number[],
) => Iterable<Omit<Finding<Name>, 'technique' | 'rating'> | undefined>;

/** The different sets of `holders` that some other candidate for the value sees. All of them come first. */
function seenSets(grid: LogicGrid, holders: number[], value: number): number[][] {
  const sets = new Map([[`${holders}`, holders]]);
  for (const peer of new Set(holders.flatMap((cell) => grid.peers[cell]))) {
    const seen = grid.has(peer, value) ? holders.filter((cell) => grid.tables.sees(peer, cell)) : [];
    if (seen.length > 1) sets.set(`${seen}`, seen);
  }
  return [...sets.values()];
}

const requiredValues: Search<'required-value'> = function* (grid, propagator, options) {
  const blanks = blanksOf(grid, propagator.cells);
  for (const value of valuesOf(blanks.reduce((all, cell) => all | grid.candidates[cell], 0))) {
    const isRequiredIn = (cells: number[]): boolean =>
      !propagator.canHold(
        options.map((mask, index) => (cells.includes(propagator.cells[index]) ? mask & ~bitOf(value) : mask)),
      );
    const holders = grid.holders(blanks, value);
    yield;
    if (!isRequiredIn(holders)) continue;
    for (const cells of seenSets(grid, holders, value)) {
      const eliminations = grid.seeingAll(cells, value);
      if (eliminations.length === 0 || !isRequiredIn(cells)) continue;
      const reasoning: Finding['reasoning'] = () => ({
        ...constraintReasoning(grid, propagator, {
          kind: 'required-value',
          source: sourceOf(grid, propagator),
          value,
          cells,
        }),
        candidates: grid.candidatesIn(cells, bitOf(value)),
      });
      yield { eliminations, reasoning };
    }
  }
};

/** The houses that hold two or more of `cells`, each with the slots of those. */
function slotsByHouse(grid: LogicGrid, cells: readonly number[]): [number, number][] {
  const slots = new Map<number, number>();
  for (const cell of cells) {
    grid.geometry.housesOf[cell].forEach((house, index) => {
      slots.set(house, (slots.get(house) ?? 0) | grid.tables.slotsOf[cell][index]);
    });
  }
  return [...slots].filter(([, mask]) => countValues(mask) > 1);
}

const confinedValues: Search<'confined-value'> = function* (grid, propagator, options) {
  for (const [house, slots] of slotsByHouse(grid, blanksOf(grid, propagator.cells))) {
    for (const value of valuesOf(grid.valuesAt(house, slots))) {
      if (grid.places(house, value) & ~slots) continue;
      const cells = grid.cellsAt(house, grid.places(house, value));
      const supports = cells
        .map((place) =>
          propagator.supports(
            options.map((mask, index) => (propagator.cells[index] === place ? bitOf(value) : mask)),
          ),
        )
        .reduce((all, more) => all.map((mask, index) => mask | more[index]));
      yield;
      const eliminations = unsupported(grid, propagator.cells, supports);
      if (eliminations.length === 0) continue;
      const reasoning: Finding['reasoning'] = () => {
        const source = sourceOf(grid, propagator);
        const shown = constraintReasoning(grid, propagator, {
          kind: 'confined-value',
          source,
          cells,
          value,
          house: grid.houseId(house),
        });
        return {
          ...shown,
          candidates: grid.candidatesIn(cells, bitOf(value)),
          houses: [house, ...(shown.houses ?? [])],
        };
      };
      yield { eliminations, reasoning };
    }
  }
};

function finderOf<Name extends string>(
  technique: Name,
  rating: number,
  search: Search<Name>,
  propagatorsOf: (grid: LogicGrid) => Propagator[],
): Finder<Name> {
  function* find(grid: LogicGrid): Findings<Name> {
    const options = optionsOf(grid);
    for (const propagator of propagatorsOf(grid)) {
      if (blanksOf(grid, propagator.cells).length < 2) continue;
      for (const found of search(grid, propagator, propagator.optionsIn(options)))
        yield found && { technique, rating, ...found };
    }
  }
  return { techniques: [technique], rating, find };
}

export const requiredByRule = finderOf('required-value', 2.7, requiredValues, openConstraints);
export const confinedToRule = finderOf('confined-value', 2.9, confinedValues, openConstraints);
export const requiredByInnies = finderOf('required-value', 4.5, requiredValues, openHouseSums);
export const confinedToInnies = finderOf('confined-value', 4.6, confinedValues, openHouseSums);
