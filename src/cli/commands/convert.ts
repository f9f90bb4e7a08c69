import type { Command } from 'commander';
import { filledBoard, type Position } from '../../board/board.js';
import { counted } from '../../core/english.js';
import { toSvg } from '../../svg/to-svg.js';
import { type Layout, VARIANT_LAYOUTS } from '../../variants/format.js';
import type { CommonFlags } from '../options/flags.js';
import {
  boardText,
  formatOption,
  isOneLine,
  type LayoutFlags,
  outputSymbolsOption,
  puzzleFields,
} from '../output/boards.js';
import { puzzleCommand } from './puzzle-command.js';

interface Flags extends Omit<LayoutFlags, 'format'> {
  format: Layout | 'svg' | 'csv';
}

export function convertCommand(): Command {
  return puzzleCommand<CommonFlags & Flags>({
    name: 'convert',
    summary: 'write puzzles out in another layout',
    description:
      'Reads puzzles in any format and writes them out again, unsolved. A variant is written as JSON, unless --format asks for a link or a picture.',
    options: [formatOption(...VARIANT_LAYOUTS, 'svg', 'csv'), outputSymbolsOption()],
    examples: [
      'convert --format line puzzles.csv',
      'convert --format grid --output-symbols decimal hex.sdk',
      'convert --format sudokupad-link killer.json',
    ],
    csvColumns: () => ['puzzle'],
    oneLine: isOneLine,
    answer(position, flags) {
      const board = filledBoard(position);
      const { format, outputSymbols } = flags;
      const write = (): string =>
        format === 'svg'
          ? toSvg(board, { symbols: outputSymbols })
          : boardText(board, { format: format === 'csv' ? 'line' : format, outputSymbols });
      // Written now, so that a rule that the format cannot express marks only this puzzle as invalid.
      const text = flags.json ? '' : write();
      return {
        text: () => text,
        json: () => puzzleFields(board),
        csv: () => ({ puzzle: text, status: 'read' }),
        note: lossesOf(position),
      };
    },
  });
}

/** The layouts hold only a puzzle, so say what a saved game loses. */
function lossesOf({ entries, marks = [] }: Position): string | undefined {
  const entered = entries.filter(Boolean).length;
  const marked = marks.filter((values) => values.length > 0).length;
  const losses = [
    entered > 0 && `The player's entries in ${counted(entered, 'cell')} are written as givens.`,
    marked > 0 &&
      `The pencil marks of ${counted(marked, 'cell')} are left out; --marks givens keeps them as clues.`,
  ];
  return losses.filter(Boolean).join(' ') || undefined;
}
