import type { Board, Candidate } from '../../../board/board.js';
import type { SlipKind } from '../explanation.js';

/** A slip that may have happened. It explains the puzzle only if undoing it leaves one solution. */
export interface Slip {
  kind: SlipKind;
  chance: number;
  /** What undoes it. A value of 0 empties the cell, and a later write to a cell replaces an earlier one. */
  writes: Candidate[];
  /** A cell that the undoing leaves blank, but that may hold a given on the paper. */
  lostCell?: number;
  text(): string;
}

/** A row or a column. */
export interface Line {
  kind: 'row' | 'column';
  index: number;
  cells: number[];
}

export function linesOf({ size }: Board, kind: Line['kind']): Line[] {
  const indexes = [...Array(size).keys()];
  return indexes.map((index) => ({
    kind,
    index,
    cells: indexes.map((along) => (kind === 'row' ? index * size + along : along * size + index)),
  }));
}
