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
import { MAX_SIZE } from '../board/board.js';
import type { Geometry } from '../board/houses.js';
import type { Random } from '../board/random.js';
import { allValues, bitOf, countValues, lowestValue, withoutLowest } from '../board/values.js';

/** Where `housesOf` has a cell's column and box. */
const COLUMN = 1;
const BOX = 2;

/** Gives each slot a different value from those that it allows. */
class Matching {
  readonly allowed = new Int32Array(MAX_SIZE);
  readonly values = new Uint8Array(MAX_SIZE);
  readonly #slotOf = new Uint8Array(MAX_SIZE + 1);
  #free = 0;
  #unseen = 0;

  draw(size: number, random: Random): void {
    this.#free = allValues(size);
    for (let slot = 0; slot < size; slot++) {
      this.#unseen = allValues(size);
      this.#serve(slot, random);
    }
  }

  /** Takes a free value or, failing that, one whose holder can be served again: an augmenting path. */
  #serve(slot: number, random: Random): boolean {
    const free = this.allowed[slot] & this.#free;
    let value = 0;
    if (free) {
      value = anyValue(free, random);
      this.#free ^= bitOf(value);
    } else {
      do {
        const held = this.allowed[slot] & this.#unseen;
        if (!held) return false;
        value = anyValue(held, random);
        this.#unseen ^= bitOf(value);
      } while (!this.#serve(this.#slotOf[value], random));
    }
    this.values[slot] = value;
    this.#slotOf[value] = slot;
    return true;
  }
}

function anyValue(mask: number, random: Random): number {
  let rest = mask;
  if (withoutLowest(mask))
    for (let skip = random.below(countValues(mask)); skip > 0; skip--) rest = withoutLowest(rest);
  return lowestValue(rest);
}

const matching = new Matching();
/** For each column, the values that it lacks. */
const lacking = new Int32Array(MAX_SIZE);
/** For each box and column, the values that they share and that no row has picked yet. */
const dealt = new Int32Array(MAX_SIZE * MAX_SIZE);

export function fullGrid({ size, houses, housesOf, cellCount }: Geometry, random: Random): number[] {
  const { allowed, values } = matching;
  const columnOf = (cell: number): number => housesOf[cell][COLUMN] - size;
  const pileOf = (cell: number): number => (housesOf[cell][BOX] - 2 * size) * size + columnOf(cell);

  lacking.fill(allValues(size));
  for (let box = 2 * size; box < 3 * size; box++) {
    const { cells } = houses[box];
    for (let slot = 0; slot < size; slot++) allowed[slot] = lacking[columnOf(cells[slot])];
    matching.draw(size, random);
    for (let slot = 0; slot < size; slot++) {
      lacking[columnOf(cells[slot])] ^= bitOf(values[slot]);
      dealt[pileOf(cells[slot])] |= bitOf(values[slot]);
    }
  }

  const grid = new Array<number>(cellCount);
  for (let row = 0; row < size; row++) {
    const { cells } = houses[row];
    for (let slot = 0; slot < size; slot++) allowed[slot] = dealt[pileOf(cells[slot])];
    matching.draw(size, random);
    for (let slot = 0; slot < size; slot++) {
      dealt[pileOf(cells[slot])] ^= bitOf(values[slot]);
      grid[cells[slot]] = values[slot];
    }
  }
  return grid;
}
