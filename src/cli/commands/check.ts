import type { Command } from 'commander';
import { type CheckResult, checkTask } from '../../assist/check/check.js';
import type { Repair } from '../../assist/check/repairs.js';
import { type Board, cellName, type Position, type Symbols } from '../../board/board.js';
import { placementText } from '../../board/symbols.js';
import { counted, wrapped } from '../../core/english.js';
import { describeCause } from '../../logic/grid/contradiction.js';
import { symbolOf } from '../../text/format.js';
import { type CommonFlags, entriesOption, timeoutOption } from '../options/flags.js';
import { outputSymbolsOption } from '../output/boards.js';
import { inSymbols } from '../output/scenes.js';
import { puzzleCommand } from './puzzle-command.js';

interface Flags extends CommonFlags {
  outputSymbols?: Symbols;
}

const VERDICTS = {
  unique: 'The puzzle has exactly one solution.',
  multiple: 'The puzzle has more than one solution.',
  none: 'The puzzle has no solution.',
  'gave-up': 'Time ran out before the solutions were counted.',
};

export function checkCommand(): Command {
  return puzzleCommand<Flags>({
    name: 'check',
    summary: 'find a mistyped given or a wrong entry',
    description:
      'Lists each change to one cell that would leave a faulty puzzle with exactly one solution, and names wrong entries.',
    options: [entriesOption(), timeoutOption(), outputSymbolsOption()],
    examples: ['check puzzle.txt', 'check puzzle.txt --entries mine.txt'],
    *answer(position, flags) {
      const result = yield* checkTask(position, flags);
      return {
        text: () => report(result, inSymbols(position, flags.outputSymbols)).join('\n'),
        json: () => result,
        failed: result.status !== 'unique',
      };
    },
  });
}

function report(result: CheckResult, position: Position): string[] {
  const { givens } = position;
  const { status, clashes, repairs, complete } = result;
  const lines = [
    VERDICTS[status],
    ...clashes.map((clash) => describeCause({ kind: 'clash', ...clash }, givens)),
  ];
  if (status === 'gave-up') return lines;
  if (repairs.length > 0) {
    lines.push('Suspects, likeliest first. Each change alone leaves exactly one solution:');
    lines.push(...repairs.map((repair) => `  ${repairText(repair, givens)}`));
  }
  lines.push(
    ...[evidenceText(result, givens), entriesText(result, position)].flatMap((text) => wrapped(text, 100)),
  );
  if (!complete) lines.push('Time ran out, so this report is not complete.');
  return lines;
}

function repairText({ cell, from, to }: Repair, givens: Board): string {
  const name = cellName(cell, givens.size);
  if (!from) return `${name}: add ${symbolOf(to, givens)}`;
  const given = symbolOf(from, givens);
  return to ? `${name}: change ${given} to ${symbolOf(to, givens)}` : `${name}: remove ${given}`;
}

function evidenceText({ conflict, undecided }: CheckResult, givens: Board): string {
  const opening = 'No change to one cell repairs it.';
  if (conflict)
    return `${opening} These givens contradict each other: ${digitsText(conflict, givens.cells, givens)}`;
  if (!undecided) return '';
  if (undecided.length === givens.cells.filter((value) => !value).length) {
    return `${opening} The solutions differ in every blank cell.`;
  }
  const names = undecided.map((cell) => cellName(cell, givens.size));
  return `${opening} The solutions differ in ${counted(names.length, 'cell')}: ${names.join(' ')}`;
}

function entriesText({ status, wrongEntries, complete }: CheckResult, { givens, entries }: Position): string {
  if (!entries.some(Boolean)) return '';
  if (status === 'none') return 'Your entries cannot be checked until the givens are corrected.';
  if (wrongEntries.length > 0) return `Wrong entries: ${digitsText(wrongEntries, entries, givens)}`;
  if (status === 'unique') return 'All your entries are right.';
  return complete ? 'Each of your entries fits some solution.' : '';
}

function digitsText(cells: number[], values: readonly number[], givens: Board): string {
  return cells.map((cell) => placementText({ cell, value: values[cell] }, givens)).join(' ');
}
