import type { Board } from '../../board/board.js';
import { type Geometry, geometryOf, peersOf } from '../../board/houses.js';
import { allValues, bitOf } from '../../board/value-masks.js';

/** A board with pencil marks, which deductions change in place. */
export class CandidateGrid {
  readonly geometry: Geometry;
  readonly values: Uint8Array;
  /** For each cell, the set of values that it may still take; empty for a filled cell. */
  readonly candidates: Int32Array;
  readonly peers: readonly (readonly number[])[];

  protected constructor(geometry: Geometry, values: Uint8Array, candidates: Int32Array) {
    this.geometry = geometry;
    this.values = values;
    this.candidates = candidates;
    this.peers = peersOf(geometry);
  }

  /** Every blank gets the values that none of its peers holds. */
  static of(board: Board): CandidateGrid {
    const geometry = geometryOf(board);
    const candidates = new Int32Array(geometry.cellCount).fill(allValues(board.size));
    const grid = new CandidateGrid(geometry, new Uint8Array(geometry.cellCount), candidates);
    board.cells.forEach((value, cell) => {
      if (value) grid.place(cell, value);
    });
    return grid;
  }

  clone(): CandidateGrid {
    return new CandidateGrid(this.geometry, this.values.slice(), this.candidates.slice());
  }

  has(cell: number, value: number): boolean {
    return (this.candidates[cell] & bitOf(value)) !== 0;
  }

  place(cell: number, value: number): void {
    this.values[cell] = value;
    this.candidates[cell] = 0;
    for (const peer of this.peers[cell]) this.eliminate(peer, value);
  }

  eliminate(cell: number, value: number): void {
    this.candidates[cell] &= ~bitOf(value);
  }
}
