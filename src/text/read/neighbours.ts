// A grid that follows a puzzle may be no puzzle of its own, but its regions, a player's progress or its solution.
import { filledBoard } from '../../board/board.js';
import { findClashes } from '../../board/clashes.js';
import { DancingGridError } from '../../core/errors.js';
import { isRegionMap } from '../formats/variants.js';
import { attempt } from './errors.js';
import type { Entry, Input } from './format.js';

/** If `entry` belongs to `previous`, it loses its `read`, and `previous` takes in all of it but a solution. */
export function addToPrevious(previous: Entry, entry: Entry, input: Input): void {
  const [before, after] = [previous.position, entry.position];
  if (!before || before.givens.size !== after?.givens.size) return;
  const board = filledBoard(after);
  const { cells } = board;
  const givens = before.givens.cells;
  const keepsGivens = givens.some(Boolean) && givens.every((value, cell) => !value || value === cells[cell]);

  if (previous.isGrid && isRegionMap(cells)) {
    const jigsaw = attempt(() => input.withRegions(before.givens, cells));
    [previous.position, previous.error] = jigsaw instanceof DancingGridError ? [undefined, jigsaw] : [jigsaw];
    previous.endLine = entry.endLine;
  } else if (previous.isGrid && keepsGivens && !before.marks && (entry.mayStack || after.marks)) {
    const entries = cells.map((value, cell) => (givens[cell] ? 0 : value));
    previous.position = { ...after, givens: before.givens, entries };
    previous.endLine = entry.endLine;
  } else if (keepsGivens && givens.includes(0) && !cells.includes(0) && !findClashes(board).length) {
    entry.kind = 'skipped';
  } else return;
  entry.read = undefined;
}
