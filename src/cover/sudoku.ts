import type { Board, Candidate } from '../board/board.js';
import { type Geometry, geometryOf } from '../board/houses.js';
import { allValues, bitOf, lowestValue, withoutLowest } from '../board/values.js';
import type { Matrix } from '../engine/matrix.js';

/**
 * Sudoku as exact cover. There is an item for each blank cell, and one for each value that a house lacks.
 * An option puts a value in a cell, and so covers the cell and that value in each of the cell's houses.
 */
export interface SudokuMatrix extends Matrix {
  /** What each option places. */
  cells: number[];
  values: number[];
  /** Each item as a need: a cell's index or, past those, `cellCount + house * size + value - 1`. */
  needs: number[];
}

/** The order of Knuth's program `sudoku`, on which the count of updates depends. */
interface Order {
  /** The cells; then, for each index and value, that row, column and box. */
  needs: number[];
  /** The cells, down each column in turn. */
  cells: number[];
  /** Scratch space: the item of each need. */
  items: Int32Array;
}

const orders = new WeakMap<Geometry, Order>();

function orderOf(geometry: Geometry): Order {
  let order = orders.get(geometry);
  if (!order) {
    const { size, cellCount, houses } = geometry;
    const rank = (need: number): number => houses[Math.floor(need / size)].index * size + (need % size);
    const inHouses = [...Array(houses.length * size).keys()].sort((a, b) => rank(a) - rank(b));
    const needs = [...Array(cellCount).keys(), ...inHouses.map((need) => cellCount + need)];
    const cells = houses.flatMap((house) => (house.kind === 'column' ? house.cells : []));
    order = { needs, cells, items: new Int32Array(needs.length) };
    orders.set(geometry, order);
  }
  return order;
}

/** Givens have no options: they only strike out the needs that they meet. */
export function sudokuMatrix(board: Board, forbidden: readonly Candidate[] = []): SudokuMatrix {
  const geometry = geometryOf(board);
  const { size, cellCount, housesOf } = geometry;
  const order = orderOf(geometry);
  const { items } = order;
  const needOf = (house: number, value: number): number => cellCount + house * size + value - 1;

  const held = geometry.houses.map(() => 0);
  items.fill(0);
  board.cells.forEach((value, cell) => {
    if (!value) return;
    items[cell] = -1;
    for (const house of housesOf[cell]) {
      held[house] |= bitOf(value);
      items[needOf(house, value)] = -1;
    }
  });
  const needs: number[] = [];
  for (const need of order.needs) if (items[need] === 0) items[need] = needs.push(need) - 1;

  const banned = board.cells.map(() => 0);
  for (const { cell, value } of forbidden) banned[cell] |= bitOf(value);

  const [starts, entries, cells, values]: number[][] = [[0], [], [], []];
  for (const cell of order.cells) {
    if (board.cells[cell]) continue;
    let allowed = allValues(size) & ~banned[cell];
    for (const house of housesOf[cell]) allowed &= ~held[house];
    for (; allowed !== 0; allowed = withoutLowest(allowed)) {
      const value = lowestValue(allowed);
      entries.push(items[cell]);
      for (const house of housesOf[cell]) entries.push(items[needOf(house, value)]);
      starts.push(entries.length);
      cells.push(cell);
      values.push(value);
    }
  }
  return { primary: needs.length, items: needs.length, starts, entries, cells, values, needs };
}
