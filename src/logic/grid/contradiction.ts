import type { Board } from '../../board/board.js';
import type { Clash } from '../../board/clashes.js';
import { type HouseId, houseId } from '../../board/houses.js';
import { allValues, bitOf, lowestValue } from '../../board/value-masks.js';
import { contradictions } from '../wording/english/grid.js';
import { Phrases } from '../wording/phrases.js';
import { RuleWords } from '../wording/rule-words.js';
import type { Wording } from '../wording/wording.js';
import { Words } from '../wording/words.js';
import type { CandidateGrid } from './candidate-grid.js';

export type Cause =
  | ({ kind: 'clash' } & Clash)
  /** In a variant, `rule` is the one that the cell cannot satisfy, and `value` is the cell's digit if it has one. */
  | { kind: 'no-candidate'; cell: number; rule?: number; value?: number }
  | { kind: 'no-place'; value: number; house: HouseId };

/** Why a position cannot be finished, as data and as a sentence. */
export type Contradiction = Cause & { text: string };

/** The first cell with no candidate, or else the first value with no place. */
export function findDeadEnd({
  geometry,
  values,
  candidates,
}: Pick<CandidateGrid, 'geometry' | 'values' | 'candidates'>): Cause | undefined {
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
  if (cause.kind === 'no-candidate') {
    const cell = words.cell(cause.cell);
    if (cause.rule === undefined || !board.rules?.[cause.rule]) return phrases.say(cause.kind, { cell });
    const rule = new RuleWords(words).name(cause.rule);
    return cause.value
      ? phrases.say('breaks-rule', { cell, rule, value: words.value(cause.value) })
      : phrases.say('no-way', { cell, rule });
  }
  const cells = cause.kind === 'clash' ? words.cells(cause.cells) : '';
  return phrases.say(cause.kind, { value: words.value(cause.value), house: words.house(cause.house), cells });
}
