import type { Board } from '../../board/board.js';
import { type Clash, findClashes } from '../../board/clashes.js';
import { type HouseId, houseId } from '../../board/houses.js';
import { allValues, bitOf, lowestValue } from '../../board/value-masks.js';
import { contradictions } from '../wording/english/grid.js';
import { Phrases } from '../wording/phrases.js';
import type { Wording } from '../wording/wording.js';
import { Words } from '../wording/words.js';
import { CandidateGrid } from './candidate-grid.js';

export type Cause =
  | ({ kind: 'clash' } & Clash)
  | { kind: 'no-candidate'; cell: number }
  | { kind: 'no-place'; value: number; house: HouseId };

/** Why a position cannot be finished, as data and as a sentence. */
export type Contradiction = Cause & { text: string };

/** The first clash, or else the first cell with no candidate, or else the first value with no place. */
export function findContradiction(board: Board, wording?: Wording): Contradiction | undefined {
  const [clash] = findClashes(board);
  const cause: Cause | undefined = clash ? { kind: 'clash', ...clash } : findDeadEnd(CandidateGrid.of(board));
  return cause && { ...cause, text: describeCause(cause, board, wording) };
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

export function describeCause(cause: Cause, board: Board, wording?: Wording): string {
  const words = new Words(board, wording);
  const phrases = new Phrases('contradictions', contradictions, wording);
  if (cause.kind === 'no-candidate') return phrases.say(cause.kind, { cell: words.cell(cause.cell) });
  const cells = cause.kind === 'clash' ? words.cells(cause.cells) : '';
  return phrases.say(cause.kind, { value: words.value(cause.value), house: words.house(cause.house), cells });
}
