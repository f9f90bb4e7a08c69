// Saves list what a player has entered, noted or ruled out. These functions turn that into a Position.
import { type Board, type Candidate, filledBoard, type Position } from '../../../board/board.js';
import { geometryOf } from '../../../board/houses.js';

export interface SavedCell {
  value: number;
  isGiven: boolean;
  marks: number[];
}

export function positionOfCells(box: Board['box'], cells: readonly SavedCell[]): Position {
  const valuesWhere = (isGiven: boolean): number[] =>
    cells.map((cell) => (cell.isGiven === isGiven ? cell.value : 0));
  const position = {
    givens: { size: box.rows * box.columns, box, cells: valuesWhere(true) },
    entries: valuesWhere(false),
  };
  const marks = cells.map((cell) => (cell.value ? [] : cell.marks));
  return marks.some((list) => list.length > 0) ? { ...position, marks } : position;
}

/** Marks every empty cell of a 9×9 with the values that its peers allow, less those that are `removed`. */
export function withRemoved(position: Position, removed: readonly Candidate[]): Position {
  if (removed.length === 0) return position;
  const board = filledBoard(position);
  const masks = board.cells.map((value): number => (value ? 0 : 0b111_111_111));
  const remove = ({ cell, value }: Candidate): void => {
    if (value) masks[cell] &= ~(1 << (value - 1));
  };
  for (const { cells } of geometryOf(board).houses) {
    for (const cell of cells) for (const peer of cells) remove({ cell, value: board.cells[peer] });
  }
  removed.forEach(remove);
  return { ...position, marks: masks.map(marksOfMask) };
}

/** The values from 1 to 9 whose bits are set, with 1 as the lowest bit. */
export function marksOfMask(mask: number): number[] {
  return [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((value) => (mask >> (value - 1)) & 1);
}
