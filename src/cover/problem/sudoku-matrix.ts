import type { Board } from '../../board/board.js';
import { type Geometry, geometryOf } from '../../board/houses.js';
import { allValues, bitOf, lowestValue, withoutLowest } from '../../board/value-masks.js';
import type { Matrix } from '../../engine/cover/matrix.js';

/**
 * Sudoku as exact cover. There is an item for each blank cell, and one for each value that a house lacks.
 * An option puts a value in a cell, and so covers the cell and that value in each of the cell's houses.
 */
export interface SudokuMatrix extends Matrix {
  /** The need that each item stands for: a cell's index or, past those, `cellCount + house * size + value - 1`. */
  needs: Int32Array;
}

/** An option's label holds its cell above these bits, and its value in them. */
const VALUE_BITS = 5;

/** What all matrices of one shape share. Allocating the arrays anew would take longer than most searches. */
interface Plan {
  // The order of Knuth's program `sudoku`, on which the count of updates depends. Items: the cells, and then
  // for each index and value that row, column and box. Options: down each column in turn.
  needOrder: number[];
  cellOrder: number[];
  /** The item of each need, or -1 if a given meets it. */
  itemOf: Int32Array;
  /** For each house, the values of its givens. */
  held: Int32Array;
  matrix: SudokuMatrix;
}

const plans = new WeakMap<Geometry, Plan>();

function makePlan({ size, cellCount, houses, housesOf }: Geometry): Plan {
  const rank = (need: number): number => houses[Math.floor(need / size)].index * size + (need % size);
  const inHouses = [...Array(houses.length * size).keys()].sort((a, b) => rank(a) - rank(b));
  const needOrder = [...housesOf.keys(), ...inHouses.map((need) => cellCount + need)];
  const words = (length: number): Int32Array => new Int32Array(length);
  return {
    needOrder,
    cellOrder: houses.flatMap((house) => (house.kind === 'column' ? house.cells : [])),
    itemOf: words(needOrder.length),
    held: words(houses.length),
    matrix: {
      primary: 0,
      items: 0,
      options: 0,
      needs: words(needOrder.length),
      starts: words(cellCount * size + 1),
      entries: words(needOrder.length * size),
      labels: words(cellCount * size),
    },
  };
}

/** The matrix is valid until the next call. */
export function sudokuMatrix(board: Board): SudokuMatrix {
  const geometry = geometryOf(board);
  const plan = plans.get(geometry) ?? makePlan(geometry);
  plans.set(geometry, plan);
  // A search could take years to find a clash in a sparse grid. One item with no option fails at once.
  if (!removeMetNeeds(plan, geometry, board.cells))
    return { ...plan.matrix, primary: 1, items: 1, options: 0 };
  listItems(plan);
  listOptions(plan, geometry);
  return plan.matrix;
}

/** Givens get no options: they only remove the needs that they meet. Returns false if two clash. */
function removeMetNeeds({ itemOf, held }: Plan, geometry: Geometry, cells: readonly number[]): boolean {
  const { size, cellCount, housesOf } = geometry;
  itemOf.fill(0);
  held.fill(0);
  for (let cell = 0; cell < cellCount; cell++) {
    const value = cells[cell];
    if (!value) continue;
    itemOf[cell] = -1;
    for (const house of housesOf[cell]) {
      if (held[house] & bitOf(value)) return false;
      held[house] |= bitOf(value);
      itemOf[cellCount + house * size + value - 1] = -1;
    }
  }
  return true;
}

function listItems({ needOrder, itemOf, matrix }: Plan): void {
  let items = 0;
  for (let at = 0; at < needOrder.length; at++) {
    const need = needOrder[at];
    if (itemOf[need] < 0) continue;
    matrix.needs[items] = need;
    itemOf[need] = items++;
  }
  matrix.primary = matrix.items = items;
}

function listOptions(plan: Plan, { size, cellCount, housesOf }: Geometry): void {
  const { itemOf, held, matrix } = plan;
  const { starts, entries, labels } = matrix;
  let options = 0;
  let end = 0;
  for (const cell of plan.cellOrder) {
    if (itemOf[cell] < 0) continue;
    const houses = housesOf[cell];
    let allowed = allValues(size);
    for (let at = 0; at < houses.length; at++) allowed &= ~held[houses[at]];
    for (; allowed !== 0; allowed = withoutLowest(allowed)) {
      const value = lowestValue(allowed);
      entries[end++] = itemOf[cell];
      for (let at = 0; at < houses.length; at++)
        entries[end++] = itemOf[cellCount + houses[at] * size + value - 1];
      labels[options++] = (cell << VALUE_BITS) | value;
      starts[options] = end;
    }
  }
  matrix.options = options;
}

/** The board's cells, with those of a solution of its matrix filled in. */
export function filledCells(board: Board, labels: readonly number[]): number[] {
  const cells = [...board.cells];
  for (const label of labels) cells[label >> VALUE_BITS] = label & ((1 << VALUE_BITS) - 1);
  return cells;
}
