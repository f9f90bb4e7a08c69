// Slips that each touch one cell, alone or two together.
import { type Board, cellName } from '../../../board/board.js';
import { symbolOf } from '../../../board/symbols.js';
import type { Repair, SlipKind, WeightedExplanation } from '../explanation.js';
import { CHANCE, wrongValueChance } from './chances.js';

/** `changes` are one repair, or two that are independent of each other. */
export function explainRepairs(changes: Repair[], puzzle: Board): WeightedExplanation {
  return {
    kind: changes.length > 1 ? 'two-wrong-givens' : kindOf(changes[0]),
    text: `${changes.map((change) => repairText(change, puzzle)).join(', and ')}.`,
    changes,
    chance: changes.reduce((product, change) => product * chanceOf(change, puzzle), 1),
  };
}

function kindOf({ from, to }: Repair): SlipKind {
  if (!from) return 'missing-given';
  return to ? 'wrong-given' : 'extra-given';
}

function chanceOf({ from, to }: Repair, puzzle: Board): number {
  if (!from) return CHANCE.missingGiven;
  return to ? wrongValueChance(from, to, puzzle) : CHANCE.extraGiven / puzzle.size;
}

function repairText({ cell, from, to }: Repair, puzzle: Board): string {
  const shown = (value: number): string => (value ? symbolOf(value, puzzle) : 'blank');
  return `${cellName(cell, puzzle.size)} should be ${shown(to)}, not ${shown(from)}`;
}
