import { type Board, cellName } from '../../board/board.js';
import { type Clash, findClashes } from '../../board/clashes.js';
import { type HouseId, houseId, houseName } from '../../board/houses.js';
import { allValues, bitOf, lowestValue } from '../../board/value-masks.js';
import { symbolOf } from '../../text/format.js';
import { CandidateGrid } from './candidate-grid.js';

export type Cause =
  | ({ kind: 'clash' } & Clash)
  | { kind: 'no-candidate'; cell: number }
  | { kind: 'no-place'; value: number; house: HouseId };

/** Why a position cannot be finished, as data and as a sentence. */
export type Contradiction = Cause & { text: string };

/** The first clash, or else the first cell with no candidate, or else the first value with no place. */
export function findContradiction(board: Board): Contradiction | undefined {
  const [clash] = findClashes(board);
  const cause: Cause | undefined = clash ? { kind: 'clash', ...clash } : findDeadEnd(CandidateGrid.of(board));
  return cause && { ...cause, text: describeCause(cause, board) };
}

function findDeadEnd({ geometry, values, candidates }: CandidateGrid): Cause | undefined {
  const cell = values.findIndex((value, cell) => !value && !candidates[cell]);
  if (cell >= 0) return { kind: 'no-candidate', cell };
  for (const house of geometry.houses) {
    let missing = allValues(geometry.size);
    for (const cell of house.cells) missing &= ~(values[cell] ? bitOf(values[cell]) : candidates[cell]);
    if (missing) return { kind: 'no-place', value: lowestValue(missing), house: houseId(house) };
  }
  return undefined;
}

export function describeCause(cause: Cause, board: Board): string {
  if (cause.kind === 'no-candidate') return `No digit fits ${cellName(cause.cell, board.size)}.`;
  const digit = symbolOf(cause.value, board);
  if (cause.kind === 'no-place') return `There is no place for ${digit} in ${houseName(cause.house)}.`;
  const cells = cause.cells.map((cell) => cellName(cell, board.size));
  const list = `${cells.slice(0, -1).join(', ')} and ${cells.at(-1)}`;
  return `The ${digit} is repeated in ${houseName(cause.house)}, at ${list}.`;
}
