import type { Board, Candidate } from '../../board/board.js';
import { type Geometry, type HouseId, houseId } from '../../board/houses.js';
import { bitOf, lowestValue, valuesOf, withoutLowest } from '../../board/value-masks.js';
import { rulesetOf } from '../rules/ruleset.js';
import { CandidateGrid } from './candidate-grid.js';
import { type HouseTables, houseTablesOf } from './house-tables.js';

/** The first slot of a set, from 0. */
function lowestSlot(slots: number): number {
  return lowestValue(slots) - 1;
}

/**
 * Pencil marks as the techniques read them: by cell, and also by house and value. Most techniques have a
 * counterpart with cells and values exchanged (naked and hidden pairs), and the two views let both use the same code.
 */
export class LogicGrid extends CandidateGrid {
  readonly size: number;
  readonly tables: HouseTables;
  /** The uniqueness techniques must tell the givens from the cells that were filled in later. */
  readonly givens: readonly number[];
  blanks = 0;
  /** For each house and value, the slots where the value may still go. */
  readonly #places: Int32Array;

  private constructor(source: CandidateGrid, givens: readonly number[], places: Int32Array) {
    super(source.geometry, source.ruleset, source.values.slice(), source.candidates.slice());
    this.size = source.geometry.size;
    this.tables = houseTablesOf(source.geometry, source.peers);
    this.givens = givens;
    this.#places = places;
  }

  static override of(board: Board): LogicGrid {
    const source = CandidateGrid.of(board, rulesetOf(board));
    const grid = new LogicGrid(source, board.cells, emptyPlaces(source.geometry));
    for (let cell = 0; cell < board.cells.length; cell++) {
      if (!board.cells[cell]) grid.blanks++;
      for (let rest = grid.candidates[cell]; rest !== 0; rest = withoutLowest(rest)) {
        grid.#togglePlaces(cell, lowestValue(rest));
      }
    }
    return grid;
  }

  override clone(): LogicGrid {
    const grid = new LogicGrid(this, this.givens, this.#places.slice());
    grid.blanks = this.blanks;
    return grid;
  }

  override place(cell: number, value: number): void {
    if (this.values[cell]) return;
    this.blanks--;
    while (this.candidates[cell] !== 0) this.eliminate(cell, lowestValue(this.candidates[cell]));
    super.place(cell, value);
  }

  override eliminate(cell: number, value: number): void {
    if (!this.has(cell, value)) return;
    this.candidates[cell] ^= bitOf(value);
    this.#togglePlaces(cell, value);
  }

  #togglePlaces(cell: number, value: number): void {
    const houses = this.geometry.housesOf[cell];
    const slots = this.tables.slotsOf[cell];
    for (let index = 0; index < houses.length; index++) {
      this.#places[houses[index] * this.size + value - 1] ^= slots[index];
    }
  }

  /** The slots of `house` where `value` may go: none once it is placed there. */
  places(house: number, value: number): number {
    return this.#places[house * this.size + value - 1];
  }

  houseId(house: number): HouseId {
    return houseId(this.geometry.houses[house]);
  }

  cellAt(house: number, slots: number): number {
    return this.geometry.houses[house].cells[lowestSlot(slots)];
  }

  cellsAt(house: number, slots: number): number[] {
    const cells: number[] = [];
    for (let rest = slots; rest !== 0; rest = withoutLowest(rest)) cells.push(this.cellAt(house, rest));
    return cells;
  }

  /** The union of the candidates in some slots of a house. */
  valuesAt(house: number, slots: number): number {
    let values = 0;
    for (let rest = slots; rest !== 0; rest = withoutLowest(rest))
      values |= this.candidates[this.cellAt(house, rest)];
    return values;
  }

  /** Those of `values` that are still candidates in `cells`. */
  candidatesIn(cells: readonly number[], values = -1): Candidate[] {
    const found: Candidate[] = [];
    for (const cell of cells) {
      for (let rest = this.candidates[cell] & values; rest !== 0; rest = withoutLowest(rest)) {
        found.push({ cell, value: lowestValue(rest) });
      }
    }
    return found;
  }

  /** The candidates for `value` that see all of `cells`: they are eliminated if one of those cells must hold it. */
  seeingAll(cells: readonly number[], value: number): Candidate[] {
    return this.cellsSeeingAll(cells, value).map((cell) => ({ cell, value }));
  }

  cellsSeeingAll(cells: readonly number[], value: number): number[] {
    const found: number[] = [];
    for (const house of this.geometry.housesOf[cells[0]]) {
      let slots = this.places(house, value);
      for (let index = 0; index < cells.length && slots !== 0; index++) {
        slots &= this.tables.seen(cells[index], house);
      }
      for (; slots !== 0; slots = withoutLowest(slots)) {
        const cell = this.cellAt(house, slots);
        if (!found.includes(cell)) found.push(cell);
      }
    }
    return found;
  }

  /** The candidates that are eliminated if `cells` must hold each of `values`. */
  lockedOut(cells: readonly number[], values: number): Candidate[] {
    const found: Candidate[] = [];
    for (const value of valuesOf(values)) found.push(...this.seeingAll(this.holders(cells, value), value));
    return found;
  }

  /** Those of `cells` where `value` may go. */
  holders(cells: readonly number[], value: number): number[] {
    return cells.filter((cell) => this.has(cell, value));
  }
}

function emptyPlaces({ houses, size }: Geometry): Int32Array {
  return new Int32Array(houses.length * size);
}
