// What every command that answers puzzles does for variants.
import type { Position } from '../../board/board.js';
import type { Task } from '../../core/task.js';
import { cluesOf } from '../../variants/clues.js';
import { unplayed } from '../../variants/formats/objects.js';
import { withMarksAsGivens } from '../../variants/formats/text/pencil-marks.js';
import type { CommonFlags } from '../options/flags.js';
import type { Answer, PuzzleCommand } from './answer.js';

/** Applies `--marks givens`, and adds the puzzle's warnings to its answer. */
export function withVariants<Flags extends CommonFlags>(command: PuzzleCommand<Flags>): PuzzleCommand<Flags> {
  const usesEntries = command.options?.some((option) => option.long === '--entries');
  function* answer(input: Position, flags: Flags, number: number): Task<Answer> {
    let position = flags.marks ? withMarksAsGivens(input) : input;
    if (position.givens.rules && !usesEntries) position = { ...position, ...unplayed(cluesOf(position)) };
    const work = command.answer(position, flags, number);
    const result = 'next' in work ? yield* work : work;
    const { warnings } = position.givens;
    if (!warnings?.length) return result;
    return {
      ...result,
      json: () => ({ ...result.json(), warnings }),
      note: [result.note, ...warnings].filter(Boolean).join(' '),
    };
  }
  return { ...command, answer };
}
