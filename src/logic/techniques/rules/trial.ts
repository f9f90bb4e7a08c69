import { allValues, bitOf, lowestValue, withoutLowest } from '../../../board/value-masks.js';
import type { LogicGrid } from '../../grid/logic-grid.js';
import type { Propagator } from '../../rules/propagator.js';
import { openConstraints, openHouseSums, optionsOf } from './rule-grid.js';

/** Why candidates went: a `peer` holds the value, a `house` has no other place for `value`, or a constraint forbids them. */
export type Cause =
  { peer: number } | { house: number; value: number } | { propagator: Propagator } | { supposed: true };

export interface Removal {
  cell: number;
  removed: number;
  cause: Cause;
}

/** A cell with no candidate, a value with no place in a house, or a constraint that cannot hold. */
export type Failure = { cell: number } | { house: number; value: number } | { propagator: Propagator };

/**
 * Follows suppositions with singles and with every constraint, nearest consequences first, and logs each removal so
 * that it can be undone or explained. The grid must have no such deduction of its own left.
 */
export class Trial {
  readonly grid: LogicGrid;
  /** For each cell its candidates, or its value. */
  readonly options: Int32Array;
  readonly log: Removal[] = [];
  failure: Failure | undefined;
  /** How many cells of houses and constraints have been looked at. */
  work = 0;
  readonly #propagatorsOf: Propagator[][];

  constructor(grid: LogicGrid) {
    this.grid = grid;
    this.options = optionsOf(grid);
    this.#propagatorsOf = Array.from(grid.values, () => []);
    for (const propagator of [...openConstraints(grid), ...openHouseSums(grid)]) {
      for (const cell of propagator.cells) this.#propagatorsOf[cell].push(propagator);
    }
  }

  /** Follows the consequences of the consequences, and so on, at most `rounds` times. Returns whether it failed. */
  suppose(cell: number, value: number, rounds = Infinity): boolean {
    let followed = this.log.length;
    this.#remove(cell, ~bitOf(value), { supposed: true });
    for (let round = 0; round < rounds && followed < this.log.length && !this.failure; round++) {
      const changed = new Set<number>();
      for (; followed < this.log.length; followed++) changed.add(this.log[followed].cell);
      this.#follow(changed);
    }
    return this.failure !== undefined;
  }

  /** Goes back to when the log had this length. */
  undo(length: number): void {
    for (const { cell, removed } of this.log.splice(length)) this.options[cell] |= removed;
    this.failure = undefined;
  }

  #follow(changed: Set<number>): void {
    const { geometry, peers } = this.grid;
    const houses = new Set<number>();
    const propagators = new Set<Propagator>();
    for (const cell of changed) {
      const mask = this.options[cell];
      const cause = { peer: cell };
      if (withoutLowest(mask) === 0) for (const peer of peers[cell]) this.#remove(peer, mask, cause);
      for (const house of geometry.housesOf[cell]) houses.add(house);
      for (const propagator of this.#propagatorsOf[cell]) propagators.add(propagator);
    }
    for (const propagator of propagators) if (!this.failure) this.#propagate(propagator);
    for (const house of houses) if (!this.failure) this.#placeHiddenSingles(house);
  }

  #propagate(propagator: Propagator): void {
    const { cells } = propagator;
    const supports = propagator.supports(propagator.optionsIn(this.options));
    this.work += cells.length;
    if (supports[0] === 0) this.failure = { propagator };
    const cause = { propagator };
    for (let index = 0; index < cells.length; index++) this.#remove(cells[index], ~supports[index], cause);
  }

  #placeHiddenSingles(house: number): void {
    const { cells } = this.grid.geometry.houses[house];
    let [once, twice] = [0, 0];
    for (const cell of cells) {
      twice |= once & this.options[cell];
      once |= this.options[cell];
    }
    this.work += cells.length;
    const missing = allValues(cells.length) & ~once;
    if (missing) this.failure = { house, value: lowestValue(missing) };
    for (const cell of cells) {
      const lone = this.options[cell] & ~twice;
      if (lone && withoutLowest(this.options[cell]))
        this.#remove(cell, ~(lone & -lone), { house, value: lowestValue(lone) });
    }
  }

  #remove(cell: number, values: number, cause: Cause): void {
    const removed = this.options[cell] & values;
    if (removed === 0 || this.failure) return;
    this.options[cell] ^= removed;
    this.log.push({ cell, removed, cause });
    if (this.options[cell] === 0) this.failure = { cell };
  }
}
