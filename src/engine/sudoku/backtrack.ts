import type { Board } from '../../board/board.js';
import { findClashes } from '../../board/clashes.js';
import { type Geometry, geometryOf } from '../../board/houses.js';
import { bitOf } from '../../board/value-masks.js';
import type { Search } from '../search.js';

/**
 * The textbook baseline: take the first blank going down each column in turn, and try each value that its
 * houses allow. It exists for comparison, so it is deliberately not optimised.
 */
export class Backtracking implements Search {
  found = 0;
  readonly #geometry: Geometry;
  readonly #cells: number[];
  readonly #blanks: number[];
  /** For each house, the values that it holds. */
  readonly #used: Int32Array;
  /** The index in `#blanks` of the cell to try next; -1 once the search is over. */
  #depth: number;

  constructor(board: Board) {
    this.#geometry = geometryOf(board);
    this.#cells = [...board.cells];
    this.#used = new Int32Array(this.#geometry.houses.length);
    const columns = this.#geometry.houses.filter((house) => house.kind === 'column');
    this.#blanks = columns.flatMap((column) => column.cells.filter((cell) => !board.cells[cell]));
    for (const cell of board.cells.keys()) this.#toggle(cell);
    this.#depth = findClashes(board).length > 0 ? -1 : 0;
  }

  advance(budget: number, target: number): boolean {
    for (let steps = 0; steps < budget && this.#depth >= 0 && this.found < target; steps += 16) {
      if (this.#depth === this.#blanks.length) {
        this.found++;
        this.#depth--;
      } else {
        this.#depth += this.#tryNextValue(this.#blanks[this.#depth]) ? 1 : -1;
      }
    }
    return this.#depth < 0;
  }

  solution(): number[] {
    return [...this.#cells];
  }

  release(): void {}

  #tryNextValue(cell: number): boolean {
    this.#toggle(cell);
    let taken = 0;
    for (const house of this.#geometry.housesOf[cell]) taken |= this.#used[house];
    let value = this.#cells[cell] + 1;
    while (taken & bitOf(value)) value++;
    this.#cells[cell] = value <= this.#geometry.size ? value : 0;
    this.#toggle(cell);
    return this.#cells[cell] !== 0;
  }

  /** Adds the cell's value to its houses, or removes it if it is there. */
  #toggle(cell: number): void {
    if (!this.#cells[cell]) return;
    for (const house of this.#geometry.housesOf[cell]) this.#used[house] ^= bitOf(this.#cells[cell]);
  }
}
