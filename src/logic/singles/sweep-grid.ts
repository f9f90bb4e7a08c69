import type { Board, Candidate, Position } from '../../board/board.js';
import { type Geometry, peersOf } from '../../board/houses.js';
import { allValues, bitOf, lowestValue, maskOf, withoutLowest } from '../../board/value-masks.js';
import { variantGeometryOf } from '../../variants/houses.js';

/** Stored as the count of places once a value is placed in a house. It is too high ever to fall to 1. */
const PLACED = 255;

/**
 * A board that counts, for each house, the places left for each value. So it finds a hidden single without
 * scanning the house, and detects a contradiction at the placement that causes it. `CandidateGrid` has to scan.
 */
export class SweepGrid {
  readonly geometry: Geometry;
  readonly values: Uint8Array;
  /** For each cell, the set of values that it may still take; empty for a filled cell. */
  readonly candidates: Int32Array;
  blanks: number;
  contradicted = false;
  /** In a variant, the constraint that could not hold, if that was the contradiction. */
  failed: { rule: number; cells: readonly number[] } | undefined;
  /** At `house * size + value - 1`. */
  readonly #places: Uint8Array;
  readonly #peers: readonly (readonly number[])[];

  protected constructor(geometry: Geometry, peers = peersOf(geometry)) {
    const { size, cellCount, houses } = geometry;
    this.geometry = geometry;
    this.values = new Uint8Array(cellCount);
    this.candidates = new Int32Array(cellCount).fill(allValues(size));
    this.blanks = cellCount;
    this.#places = new Uint8Array(houses.length * size).fill(size);
    this.#peers = peers;
  }

  /** Knows only the board's houses. `sweepGridOf` applies a variant's other rules too. */
  static of(board: Board): SweepGrid {
    const grid = new SweepGrid(variantGeometryOf(board));
    board.cells.forEach((value, cell) => {
      if (value) grid.place(cell, value);
    });
    return grid;
  }

  clone(): SweepGrid {
    return new SweepGrid(this.geometry).copy(this);
  }

  /** Overwrites this grid with `other`, which has the same shape. Cheaper than `clone`, since nothing is allocated. */
  copy(other: SweepGrid): this {
    this.values.set(other.values);
    this.candidates.set(other.candidates);
    this.#places.set(other.#places);
    this.blanks = other.blanks;
    this.contradicted = other.contradicted;
    this.failed = other.failed;
    return this;
  }

  has({ cell, value }: Candidate): boolean {
    return (this.candidates[cell] & bitOf(value)) !== 0;
  }

  /** How many cells of a house could take a value. It is more than the size if the house holds the value. */
  countPlaces(house: number, value: number): number {
    return this.#places[house * this.geometry.size + value - 1];
  }

  /** The set of values that have just one place left in a house. */
  hiddenSingles(house: number): number {
    const { size } = this.geometry;
    let singles = 0;
    for (let value = 1; value <= size; value++) {
      if (this.#places[house * size + value - 1] === 1) singles |= bitOf(value);
    }
    return singles;
  }

  place(cell: number, value: number): void {
    const { candidates, geometry } = this;
    const bit = bitOf(value);
    if (!(candidates[cell] & bit)) this.contradicted = true;
    for (const house of geometry.housesOf[cell]) this.#places[house * geometry.size + value - 1] = PLACED;
    for (let rest = candidates[cell]; rest; rest = withoutLowest(rest))
      this.#losePlace(cell, lowestValue(rest));
    this.values[cell] = value;
    candidates[cell] = 0;
    this.blanks--;
    for (const peer of this.#peers[cell]) {
      if (!(candidates[peer] & bit)) continue;
      candidates[peer] ^= bit;
      if (!candidates[peer]) this.contradicted = true;
      this.#losePlace(peer, value);
    }
  }

  /** Limits each blank that has pencil marks to those. */
  keepOnly(marks: Position['marks']): this {
    marks?.forEach((values, cell) => {
      if (values.length > 0 && !this.values[cell]) this.eliminate(cell, ~maskOf(values));
    });
    return this;
  }

  /** Removes a set of values from a blank. */
  protected eliminate(cell: number, values: number): void {
    for (let rest = this.candidates[cell] & values; rest; rest = withoutLowest(rest))
      this.#losePlace(cell, lowestValue(rest));
    this.candidates[cell] &= ~values;
    if (!this.candidates[cell]) this.contradicted = true;
  }

  #losePlace(cell: number, value: number): void {
    const { housesOf, size } = this.geometry;
    for (const house of housesOf[cell]) {
      if (--this.#places[house * size + value - 1] === 0) this.contradicted = true;
    }
  }
}
