import type { Board, Candidate } from '../../board/board.js';
import { allValues, bitOf, withoutLowest } from '../../board/value-masks.js';
import { regionCellsOf } from '../../variants/houses.js';

/**
 * Works out what singles make of many altered copies of one puzzle, from its rows, columns and regions alone. Unlike a
 * `SweepGrid`, it keeps no order and no counts, and allocates nothing.
 */
export class Singles {
  /** After `fill`: for each cell, the set of values that it may take. A filled cell has just its own. */
  readonly masks: Int32Array;
  /** After `fill`: how many cells are still blank. */
  blanks = 0;
  readonly #all: number;
  /** Each cell, packed with its houses. */
  readonly #sites: Int32Array;
  /** The first `blanks` of these are the sites of the blank cells. */
  readonly #open: Int32Array;
  /** For each house, the values that are placed, that have a place left, and that have several. */
  readonly #placed: Int32Array;
  readonly #once: Int32Array;
  readonly #twice: Int32Array;

  constructor(puzzle: Board) {
    const { size, cells } = puzzle;
    this.#all = allValues(size);
    this.#sites = sitesOf(puzzle);
    this.masks = new Int32Array(cells.length);
    this.#open = new Int32Array(cells.length);
    this.#placed = new Int32Array(3 * size);
    this.#once = new Int32Array(3 * size);
    this.#twice = new Int32Array(3 * size);
  }

  /** Places singles until none is left. Returns false at a contradiction, after which the fields mean nothing. */
  fill(cells: readonly number[]): boolean {
    this.#placed.fill(0);
    let blanks = 0;
    for (let cell = 0; cell < cells.length; cell++) {
      if (!cells[cell]) this.#open[blanks++] = this.#sites[cell];
      else if (!this.#place(this.#sites[cell], bitOf(cells[cell]))) return false;
    }
    this.blanks = blanks;
    for (let before = -1; before !== this.blanks; ) {
      before = this.blanks;
      if (!this.#placeNakedSingles() || !this.#placeHiddenSingles()) return false;
    }
    return true;
  }

  /** Also tallies the places that each house has left for each value. A tally may be too high, but never too low. */
  #placeNakedSingles(): boolean {
    const { masks, blanks } = this;
    const all = this.#all;
    const open = this.#open;
    const placed = this.#placed;
    const once = this.#once;
    const twice = this.#twice;
    for (let house = 0; house < once.length; house++) once[house] = twice[house] = 0;
    let kept = 0;
    for (let at = 0; at < blanks; at++) {
      const site = open[at];
      const row = rowAt(site);
      const column = columnAt(site);
      const region = regionAt(site);
      const mask = all & ~(placed[row] | placed[column] | placed[region]);
      if (!withoutLowest(mask)) {
        if (!mask) return false;
        this.#place(site, mask);
        continue;
      }
      twice[row] |= once[row] & mask;
      twice[column] |= once[column] & mask;
      twice[region] |= once[region] & mask;
      once[row] |= mask;
      once[column] |= mask;
      once[region] |= mask;
      masks[cellAt(site)] = mask;
      open[kept++] = site;
    }
    this.blanks = kept;
    return true;
  }

  #placeHiddenSingles(): boolean {
    const { masks, blanks } = this;
    const open = this.#open;
    const lone = this.#once;
    let anyLone = 0;
    for (let house = 0; house < lone.length; house++) {
      if ((this.#placed[house] | lone[house]) !== this.#all) return false;
      lone[house] &= ~(this.#twice[house] | this.#placed[house]);
      anyLone |= lone[house];
    }
    if (!anyLone) return true;
    let kept = 0;
    for (let at = 0; at < blanks; at++) {
      const site = open[at];
      const onlyHere =
        masks[cellAt(site)] & (lone[rowAt(site)] | lone[columnAt(site)] | lone[regionAt(site)]);
      if (!onlyHere) open[kept++] = site;
      else if (withoutLowest(onlyHere) || !this.#place(site, onlyHere)) return false;
    }
    this.blanks = kept;
    return true;
  }

  /** Returns false if a house of the cell has the value already. */
  #place(site: number, bit: number): boolean {
    const placed = this.#placed;
    const taken = placed[rowAt(site)] | placed[columnAt(site)] | placed[regionAt(site)];
    placed[rowAt(site)] |= bit;
    placed[columnAt(site)] |= bit;
    placed[regionAt(site)] |= bit;
    this.masks[cellAt(site)] = bit;
    return !(taken & bit);
  }
}

/**
 * A site is a cell and the numbers of its three houses, in one word. A Latin square has its rows again for regions.
 *
 *   bits   30…21   20…14    13…7     6…0
 *          cell    region   column   row
 */
function sitesOf(puzzle: Board): Int32Array {
  const { size, cells } = puzzle;
  const regionOf = cells.map((_, cell) => Math.floor(cell / size));
  regionCellsOf(puzzle).forEach((members, region) => {
    for (const cell of members) regionOf[cell] = region;
  });
  return new Int32Array(
    regionOf.map(
      (region, cell) =>
        (cell << 21) | ((2 * size + region) << 14) | ((size + (cell % size)) << 7) | Math.floor(cell / size),
    ),
  );
}

const cellAt = (site: number): number => site >> 21;
const regionAt = (site: number): number => (site >> 14) & 127;
const columnAt = (site: number): number => (site >> 7) & 127;
const rowAt = (site: number): number => site & 127;

export function isAmong(masks: Int32Array, { cell, value }: Candidate): boolean {
  return (masks[cell] & bitOf(value)) !== 0;
}
