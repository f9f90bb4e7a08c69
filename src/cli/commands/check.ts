import { type Command, InvalidArgumentError, Option } from 'commander';
import { checkTask } from '../../assist/check/check.js';
import type { Symbols } from '../../board/board.js';
import { badOption } from '../../core/errors.js';
import { type CommonFlags, entriesOption, timeoutOption } from '../options/flags.js';
import { outputSymbolsOption } from '../output/boards.js';
import { checkReport } from '../output/check-report.js';
import { inSymbols } from '../output/scenes.js';
import { puzzleCommand } from './puzzle-command.js';

/** Both count from 1. */
type CellPlace = [row: number, column: number];

interface Flags extends CommonFlags {
  outputSymbols?: Symbols;
  confirmed?: CellPlace[];
}

export function checkCommand(): Command {
  return puzzleCommand<Flags>({
    name: 'check',
    summary: 'find a copying mistake or a wrong entry',
    description:
      'Lists the copying mistakes that would explain why a puzzle has no solution or several, and names wrong entries.',
    options: [
      entriesOption(),
      new Option('--confirmed <cells>', 'cells that match the paper, such as r1c2,r5c7').argParser(
        parseCells,
      ),
      timeoutOption(),
      outputSymbolsOption(),
    ],
    examples: [
      'check puzzle.txt',
      'check puzzle.txt --confirmed r1c2,r5c7',
      'check puzzle.txt --entries mine.txt',
    ],
    *answer(read, { outputSymbols, timeoutMs, confirmed = [] }) {
      const position = inSymbols(read, outputSymbols);
      const cells = confirmed.map((place) => cellAt(place, position.givens.size));
      const result = yield* checkTask(position, { timeoutMs, confirmed: cells });
      return {
        text: () => checkReport(result, position).join('\n'),
        json: () => result,
        failed: result.status !== 'unique',
      };
    },
  });
}

/** The flag may be given more than once. */
function parseCells(text: string, earlier: CellPlace[] = []): CellPlace[] {
  const places = text
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((name): CellPlace => {
      const match = /^r([1-9]\d*)c([1-9]\d*)$/i.exec(name);
      if (!match) throw new InvalidArgumentError(`"${name}" is not a cell. Write cells like r1c2,r5c7.`);
      return [Number(match[1]), Number(match[2])];
    });
  return [...earlier, ...places];
}

function cellAt([row, column]: CellPlace, size: number): number {
  if (row > size || column > size)
    throw badOption('--confirmed', `cells of this ${size}×${size}`, `r${row}c${column}`);
  return (row - 1) * size + column - 1;
}
