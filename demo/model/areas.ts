import type { Board } from 'dancing-grid';
import type { HouseId } from 'dancing-grid/assist';
import { houses } from 'dancing-grid/position';

/** A rectangle of cells. */
export interface Area {
  row: number;
  column: number;
  rows: number;
  columns: number;
}

export function areaOfCell(cell: number, { size }: Board): Area {
  return { row: Math.floor(cell / size), column: cell % size, rows: 1, columns: 1 };
}

export function areaOfHouse({ kind, index }: HouseId, board: Board): Area {
  const [{ cells }] = houses(board).filter((house) => house.kind === kind && house.index === index);
  const [first, last] = [cells[0], cells[cells.length - 1]].map((cell) => areaOfCell(cell, board));
  return { ...first, rows: last.row - first.row + 1, columns: last.column - first.column + 1 };
}
