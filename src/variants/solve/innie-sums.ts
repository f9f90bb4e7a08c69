// Innies and outies. The sum of some whole houses is known, so taking cages away from them leaves a sum of a few
// cells. These sums add nothing to the rules, but let the search see much sooner that a guess is wrong.
import type { Houses, Sum } from './sums.js';

/** Longer sums cost more time than they save, unless their total is far from the average. */
const MAX_INNIES = 6;
const MAX_CELLS_WITH_OUTIES = 5;
const MAX_EXTREME_CELLS = 8;

/** It looks at each house, and each run of rows or of columns. `houses` are the rows, the columns and any others. */
export function innieSums(size: number, houses: Houses, sums: readonly Sum[]): Sum[] {
  const cages = sums.filter(({ weights }) => !weights || weights.every((weight) => Math.abs(weight) === 1));
  if (cages.length === 0) return [];
  const found: Sum[] = [];
  const hashes = new Set(cages.map(hashOf));
  const keep = (sum?: Sum): void => {
    if (sum && hashes.size < hashes.add(hashOf(sum)).size) found.push(sum);
  };
  const area = new Area(size, cages);
  for (let first = 0; first < houses.length; first++) {
    area.clear();
    const end = first < 2 * size ? first - (first % size) + size : first + 1;
    for (let last = first; last < end; last++) {
      area.add(houses[last]);
      keep(area.remainder(false, MAX_INNIES));
      keep(area.remainder(true, MAX_CELLS_WITH_OUTIES));
    }
  }
  return found;
}

/** The same for a sum and its negation. If two different sums share a hash, a shortcut is lost and no more. */
function hashOf({ cells, weights, total }: Sum): number {
  let hash = total;
  cells.forEach((cell, index) => {
    hash += (weights ? weights[index] : 1) * (Math.imul((cell + 7) * (cell + 1), 0x9e3779b1) >> 9);
  });
  return Math.abs(hash);
}

/** Houses that do not overlap, and how much of each cage lies in them. */
class Area {
  readonly #size: number;
  readonly #cages: readonly Sum[];
  /** For each cell, the cages that it is in: twice the cage's index, plus 1 if its weight is negative. */
  readonly #sidesOf: number[][];
  /** For each of those sides, how many of its cells are inside. */
  readonly #inside: number[];
  readonly #lengths: number[];
  readonly #weights: number[];
  #cells: number[] = [];

  constructor(size: number, cages: readonly Sum[]) {
    this.#size = size;
    this.#cages = cages;
    this.#lengths = cages.map(({ cells }) => cells.length);
    this.#inside = new Array(2 * cages.length).fill(0);
    this.#weights = new Array(size * size).fill(0);
    this.#sidesOf = this.#weights.map(() => []);
    cages.forEach(({ cells, weights }, cage) => {
      cells.forEach(
        (cell, index) => void this.#sidesOf[cell].push(2 * cage + (weights?.[index] === -1 ? 1 : 0)),
      );
    });
  }

  clear(): void {
    this.#cells = [];
    this.#inside.fill(0);
  }

  add(house: readonly number[]): void {
    for (const cell of house) {
      this.#cells.push(cell);
      for (const side of this.#sidesOf[cell]) this.#inside[side]++;
    }
  }

  /** How many cells fewer there are once a cage is taken away; 0 if it is to stay. */
  #gainOf(cage: number, allowsOuties: boolean): number {
    const inside = Math.max(this.#inside[2 * cage], this.#inside[2 * cage + 1]);
    const outside = this.#lengths[cage] - inside;
    return outside > 0 && !allowsOuties ? 0 : Math.max(inside - outside, 0);
  }

  /** What is left without the cages that lie wholly inside or, with `allowsOuties`, mostly inside. */
  remainder(allowsOuties: boolean, maxCells: number): Sum | undefined {
    const cages = this.#cages;
    let fewest = this.#cells.length;
    for (let cage = 0; cage < cages.length; cage++) fewest -= this.#gainOf(cage, allowsOuties);
    if (fewest > MAX_EXTREME_CELLS || fewest === this.#cells.length) return undefined;

    const weights = this.#weights.fill(0);
    for (const cell of this.#cells) weights[cell] = 1;
    let total = (this.#cells.length * (this.#size + 1)) / 2;
    for (let cage = 0; cage < cages.length; cage++) {
      if (!this.#gainOf(cage, allowsOuties)) continue;
      const { cells, weights: own } = cages[cage];
      const sign = this.#inside[2 * cage] < this.#inside[2 * cage + 1] ? -1 : 1;
      // Where cages overlap, an earlier one may have taken this one's cells.
      let cancelled = 0;
      for (let index = 0; index < cells.length; index++)
        if (weights[cells[index]] * (own ? own[index] : 1) * sign > 0) cancelled++;
      if (2 * cancelled <= cells.length) continue;
      for (let index = 0; index < cells.length; index++)
        weights[cells[index]] -= sign * (own ? own[index] : 1);
      total -= sign * cages[cage].total;
    }
    const cells: number[] = [];
    for (let cell = 0; cell < weights.length; cell++) if (weights[cell]) cells.push(cell);
    const sum = { cells, weights: cells.map((cell) => weights[cell]), total };
    const surplus = sum.weights.reduce((rest, weight) => rest - (weight * (this.#size + 1)) / 2, total);
    const isExtreme = Math.abs(surplus) >= (cells.length * this.#size) / 6;
    return cells.length <= (isExtreme ? MAX_EXTREME_CELLS : maxCells) ? sum : undefined;
  }
}
