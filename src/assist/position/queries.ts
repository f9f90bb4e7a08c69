// What an app needs on each keystroke. Nothing here searches.

import { filledBoard, type Position } from '../../board/board.js';
import { type Clash, findClashes } from '../../board/clashes.js';
import { geometryOf, type House, peersOf } from '../../board/houses.js';
import { maskOf, valuesOf } from '../../board/value-masks.js';
import { CandidateGrid } from '../../logic/grid/candidate-grid.js';
import type { Ruleset } from '../../logic/rules/ruleset.js';
import { type Puzzle, parsePosition } from '../../text/parse.js';

/**
 * For each cell, in increasing order, the values that none of its peers holds. A cell with pencil marks has only
 * those that are marked, and a filled cell has none.
 */
export function candidates(puzzle: Puzzle | Position): number[][] {
  return candidatesOf(parsePosition(puzzle));
}

export function candidatesOf(position: Position, ruleset?: Ruleset): number[][] {
  return Array.from(CandidateGrid.of(filledBoard(position), ruleset).candidates, (mask, cell) => {
    const marked = maskOf(position.marks?.[cell] ?? []);
    return valuesOf(marked ? mask & marked : mask);
  });
}

/** The sets of cells that hold each value once: rows, then columns, then boxes. */
export function houses(puzzle: Puzzle | Position): readonly House[] {
  return geometryOf(parsePosition(puzzle).givens).houses;
}

/** For each cell, the other cells that cannot hold the same value. */
export function peers(puzzle: Puzzle | Position): readonly (readonly number[])[] {
  return peersOf(geometryOf(parsePosition(puzzle).givens));
}

/** The values that stand twice in a house, among the givens and the entries. */
export function clashes(puzzle: Puzzle | Position): Clash[] {
  return findClashes(filledBoard(parsePosition(puzzle)));
}
