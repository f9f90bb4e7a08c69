import type { Board } from '../../board/board.js';
import { type Geometry, geometryOf, peersOf } from '../../board/houses.js';
import { allValues, bitOf, valuesOf } from '../../board/value-masks.js';
import type { Ruleset } from '../rules/ruleset.js';

/** A board with pencil marks, which deductions change in place. */
export class CandidateGrid {
  readonly geometry: Geometry;
  readonly values: Uint8Array;
  /** For each cell, the set of values that it may still take; empty for a filled cell. */
  readonly candidates: Int32Array;
  readonly peers: readonly (readonly number[])[];
  /** A variant's rules. */
  readonly ruleset: Ruleset | undefined;

  protected constructor(
    geometry: Geometry,
    ruleset: Ruleset | undefined,
    values: Uint8Array,
    candidates: Int32Array,
  ) {
    this.geometry = geometry;
    this.ruleset = ruleset;
    this.values = values;
    this.candidates = candidates;
    this.peers = ruleset?.peers ?? peersOf(geometry);
  }

  /**
   * Every blank gets the values that none of its peers holds. In a variant it also loses those that a rule does not
   * allow there, and, if it is the last blank of a constraint, those that would break the constraint.
   */
  static of(board: Board, ruleset?: Ruleset): CandidateGrid {
    const geometry = ruleset?.geometry ?? geometryOf(board);
    const candidates =
      ruleset?.allowed.slice() ?? new Int32Array(geometry.cellCount).fill(allValues(board.size));
    const grid = new CandidateGrid(geometry, ruleset, new Uint8Array(geometry.cellCount), candidates);
    board.cells.forEach((value, cell) => {
      if (value) grid.place(cell, value);
    });
    return grid;
  }

  clone(): CandidateGrid {
    return new CandidateGrid(this.geometry, this.ruleset, this.values.slice(), this.candidates.slice());
  }

  has(cell: number, value: number): boolean {
    return (this.candidates[cell] & bitOf(value)) !== 0;
  }

  place(cell: number, value: number): void {
    this.values[cell] = value;
    this.candidates[cell] = 0;
    for (const peer of this.peers[cell]) this.eliminate(peer, value);
    if (this.ruleset) this.#narrowLastBlanks(this.ruleset, cell);
  }

  #narrowLastBlanks(ruleset: Ruleset, filled: number): void {
    for (const propagator of ruleset.propagatorsOf[filled]) {
      const last = ruleset.lastBlankOf(propagator, this.values);
      if (!last) continue;
      for (const value of valuesOf(this.candidates[last.cell] & ~last.fitting))
        this.eliminate(last.cell, value);
    }
  }

  eliminate(cell: number, value: number): void {
    this.candidates[cell] &= ~bitOf(value);
  }
}
