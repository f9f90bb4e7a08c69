import { allValues, countValues, lowestValue, withoutLowest } from '../../../board/value-masks.js';
import type { LogicGrid } from '../../grid/logic-grid.js';
import type { Propagator } from '../../rules/propagator.js';
import { openConstraints, openHouseSums, optionsOf } from './rule-grid.js';

/** Why candidates went: a `peer` holds the value, a `house` has no other place for `value`, or a constraint forbids them. */
export type Cause =
  { peer: number } | { house: number; value: number } | { propagator: Propagator } | { supposed: true };

export interface Removal {
  cell: number;
  removed: number;
  /** The cell's options afterwards. */
  left: number;
  cause: Cause;
}

/** A cell with no candidate, a value with no place in a house, or a constraint that cannot hold. */
export type Failure = { cell: number } | { house: number; value: number } | { propagator: Propagator };

/** A constraint, and the latest round in which one of its cells changed. */
interface Watched {
  propagator: Propagator;
  round: number;
}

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
  readonly #watchersOf: Watched[][];
  /** For each house, the latest round in which one of its cells changed. */
  readonly #houseRounds: Int32Array;
  #round = 0;

  constructor(grid: LogicGrid) {
    this.grid = grid;
    this.options = optionsOf(grid);
    this.#houseRounds = new Int32Array(grid.geometry.houses.length);
    this.#watchersOf = Array.from(grid.values, () => []);
    for (const propagator of [...openConstraints(grid), ...openHouseSums(grid)]) {
      const watched = { propagator, round: 0 };
      for (const cell of propagator.cells) this.#watchersOf[cell].push(watched);
    }
  }

  /** Follows the consequences of the consequences, and so on, at most `rounds` times. Returns whether it failed. */
  suppose(cell: number, values: number, rounds = Infinity): boolean {
    let followed = this.log.length;
    this.#remove(cell, ~values, { supposed: true });
    for (let round = 0; round < rounds && followed < this.log.length && !this.failure; round++) {
      const changes = this.log.slice(followed);
      followed = this.log.length;
      this.#follow(changes);
    }
    return this.failure !== undefined;
  }

  /** How many candidates go if a cell is limited to some values. */
  effectOf(cell: number, values: number): number {
    this.suppose(cell, values);
    const removed = this.log.reduce((sum, removal) => sum + countValues(removal.removed), 0);
    this.undo(0);
    return removed;
  }

  /** Goes back to when the log had this length. */
  undo(length: number): void {
    for (const { cell, removed } of this.log.splice(length)) this.options[cell] |= removed;
    this.failure = undefined;
  }

  #follow(changes: readonly Removal[]): void {
    const { geometry, peers } = this.grid;
    const round = ++this.#round;
    const houseRounds = this.#houseRounds;
    const watched: Watched[] = [];
    for (const { cell, left } of changes) {
      if (withoutLowest(left) === 0) {
        const cause = { peer: cell };
        for (const peer of peers[cell]) if (this.options[peer] & left) this.#remove(peer, left, cause);
      }
      for (const house of geometry.housesOf[cell]) houseRounds[house] = round;
      for (const each of this.#watchersOf[cell]) {
        if (each.round !== round) watched.push(each);
        each.round = round;
      }
    }
    for (const { propagator } of watched) if (!this.failure) this.#propagate(propagator);
    for (let house = 0; house < houseRounds.length && !this.failure; house++) {
      if (houseRounds[house] === round) this.#placeHiddenSingles(house);
    }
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
    let once = 0;
    let twice = 0;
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
    this.log.push({ cell, removed, left: this.options[cell], cause });
    if (this.options[cell] === 0) this.failure = { cell };
  }
}
