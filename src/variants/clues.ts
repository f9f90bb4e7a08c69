// Which parts of a position that was read from text are clues.
import { type Board, filledBoard, type Position } from '../board/board.js';
import { counted } from '../core/english.js';

/**
 * In a classic file a player's entries count as filled cells. The formats of variants, whose boards always have
 * a list of rules, keep a player's progress apart from the puzzle, so it is left out, with a warning.
 */
export function cluesOf(position: Position): Board {
  const { givens, entries } = position;
  if (!givens.rules) return entries.some(Boolean) ? filledBoard(position) : givens;
  const entered = entries.filter(Boolean).length;
  if (entered === 0) return givens;
  const warning = `The puzzle came with ${counted(entered, 'digit')} that a player entered. Those are not clues, and were left out.`;
  return { ...givens, warnings: [...(givens.warnings ?? []), warning] };
}
