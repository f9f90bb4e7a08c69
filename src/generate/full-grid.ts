// A random full grid of any shape, with no backtracking, in two rounds of matching:
//
//   1. Each box takes every value once, with no value twice in a column. Rows are ignored.
//   2. Each row picks one value from each column of its boxes, with no value twice. Values only move up or
//      down within their box, so boxes and columns stay right.
//
//      1 5 9 | 4 1 7          1 5 9 | 4 8 7
//      4 2 6 | 3 8 9    →     4 2 6 | 3 1 9       (part of a band)
//      7 8 3 | 6 5 2          7 8 3 | 6 5 2
//
// In both rounds the values that are left form a regular bipartite graph with the columns. By König's theorem
// such a graph always has a perfect matching, so no choice can lead to a dead end, and every grid can come up.
import type { Geometry } from '../board/houses.js';
import { allValues, bitOf, countValues, lowestValue, withoutLowest } from '../board/value-masks.js';
import type { Random } from '../core/random.js';

const fillers = new WeakMap<Geometry, GridFiller>();

export function fullGrid(geometry: Geometry, random: Random): number[] {
  const filler = fillers.get(geometry) ?? new GridFiller(geometry);
  fillers.set(geometry, filler);
  return filler.fill(random);
}

/** Fills one house at a time. Each cell takes its value from a pool of values that it shares with other cells. */
class GridFiller {
  readonly #geometry: Geometry;
  /** For each cell, its pool in each round: that of its column, and that of its column within its box. */
  readonly #columnPools: Uint16Array;
  readonly #boxPools: Uint16Array;
  /** For each pool, the set of values left in it. */
  readonly #pools: Int32Array;
  /** The matching under way: for each slot of the house, what it may take and has taken; and the reverse. */
  readonly #allowed: Int32Array;
  readonly #valueOf: Uint8Array;
  readonly #slotOf: Uint8Array;
  #free = 0;
  #unseen = 0;

  constructor(geometry: Geometry) {
    const { size, housesOf } = geometry;
    this.#geometry = geometry;
    this.#columnPools = Uint16Array.from(housesOf, ([, column]) => column - size);
    this.#boxPools = Uint16Array.from(housesOf, ([, column, box]) => (box - 2 * size) * size + column);
    this.#pools = new Int32Array(size + size * size);
    this.#allowed = new Int32Array(size);
    this.#valueOf = new Uint8Array(size);
    this.#slotOf = new Uint8Array(size + 1);
  }

  fill(random: Random): number[] {
    const { size, houses, cellCount } = this.#geometry;
    const grid = new Array<number>(cellCount).fill(0);
    this.#pools.fill(allValues(size), 0, size);
    for (let box = 0; box < size; box++)
      this.#fillHouse(houses[2 * size + box].cells, this.#columnPools, grid, random);
    for (let cell = 0; cell < cellCount; cell++) this.#pools[this.#boxPools[cell]] |= bitOf(grid[cell]);
    for (let row = 0; row < size; row++) this.#fillHouse(houses[row].cells, this.#boxPools, grid, random);
    return grid;
  }

  #fillHouse(cells: readonly number[], poolOf: Uint16Array, grid: number[], random: Random): void {
    const size = cells.length;
    const pools = this.#pools;
    this.#free = allValues(size);
    for (let slot = 0; slot < size; slot++) {
      this.#allowed[slot] = pools[poolOf[cells[slot]]];
      this.#unseen = -1;
      if (!this.#takeFree(slot, random)) this.#takeHeld(slot, random);
    }
    for (let slot = 0; slot < size; slot++) {
      grid[cells[slot]] = this.#valueOf[slot];
      pools[poolOf[cells[slot]]] ^= bitOf(this.#valueOf[slot]);
    }
  }

  #takeFree(slot: number, random: Random): boolean {
    const free = this.#allowed[slot] & this.#free;
    if (!free) return false;
    const value = anyValue(free, random);
    this.#free ^= bitOf(value);
    this.#give(slot, value);
    return true;
  }

  /** Takes a value whose holder can get another: an augmenting path. */
  #takeHeld(slot: number, random: Random): boolean {
    while (this.#allowed[slot] & this.#unseen) {
      const value = anyValue(this.#allowed[slot] & this.#unseen, random);
      const holder = this.#slotOf[value];
      this.#unseen ^= bitOf(value);
      if (this.#takeFree(holder, random) || this.#takeHeld(holder, random)) {
        this.#give(slot, value);
        return true;
      }
    }
    return false;
  }

  #give(slot: number, value: number): void {
    this.#valueOf[slot] = value;
    this.#slotOf[value] = slot;
  }
}

function anyValue(values: number, random: Random): number {
  let rest = values;
  const skips = withoutLowest(values) ? random.below(countValues(values)) : 0;
  for (let skip = 0; skip < skips; skip++) rest = withoutLowest(rest);
  return lowestValue(rest);
}
