// What the `check` command prints.
import type { CheckResult } from '../../assist/check/check.js';
import type { CheckExplanation, Repair } from '../../assist/check/explanation.js';
import { type Board, cellName, isVariant, type Position } from '../../board/board.js';
import { placementText, symbolOf } from '../../board/symbols.js';
import { counted, wrapped } from '../../core/english.js';
import { describeCause } from '../../logic/grid/contradiction.js';

const WIDTH = 100;
const REREAD_SHOWN = 8;

const VERDICTS = {
  unique: 'The puzzle has exactly one solution.',
  multiple: 'The puzzle has more than one solution.',
  none: 'The puzzle has no solution.',
  'gave-up': 'Time ran out before the solutions were counted.',
};

export function checkReport(result: CheckResult, position: Position): string[] {
  const { givens } = position;
  const { status, clashes, explanations, complete } = result;
  const lines = [
    VERDICTS[status],
    ...clashes.map((clash) => describeCause({ kind: 'clash', ...clash }, givens)),
  ];
  lines.push(...(result.brokenRules ?? []).flatMap(({ text }) => wrapped(text, WIDTH)));
  if (status === 'gave-up') return lines;
  if (explanations.length > 0) {
    const promise = explanations.every(({ changes }) => changes.length > 0)
      ? '. Each change alone leaves exactly one solution'
      : '';
    lines.push(`Suspects, likeliest first${promise}:`);
    lines.push(...explanations.flatMap((explanation) => explanationLines(explanation, givens)));
  }
  const paragraphs = [
    cautionText(explanations.length),
    evidenceText(result, givens),
    rereadText(result, givens),
    entriesText(result, position),
    marksText(result, givens),
    complete ? '' : 'Time ran out, so this report is not complete.',
  ];
  return [...lines, ...paragraphs.flatMap((text) => wrapped(text, WIDTH))];
}

function explanationLines({ kind, text, changes }: CheckExplanation, givens: Board): string[] {
  const undoing = changes.map((change) => repairText(change, givens)).join('; ');
  const indented = (paragraph: string, indent: string): string[] =>
    wrapped(paragraph, WIDTH - indent.length).map((line) => indent + line);
  const isSelfEvident = changes.length === 1 || kind === 'two-wrong-givens';
  return isSelfEvident ? indented(undoing, '  ') : [...indented(text, '  '), ...indented(undoing, '    ')];
}

function cautionText(readings: number): string {
  if (readings === 0) return '';
  const opening = readings === 1 ? 'One reading fits' : `${readings} readings fit`;
  return `${opening}. One solution is no proof that a reading is the puzzle on the paper, so compare them.`;
}

function rereadText({ status, reread, conflict, complete }: CheckResult, givens: Board): string {
  if (conflict?.length === 0) return '';
  if (status === 'none' && reread.length === 0 && complete && givens.cells.some(Boolean)) {
    return `Every given is confirmed, so the fault is in ${isVariant(givens) ? 'the rules' : 'the printed puzzle'}.`;
  }
  if (reread.length === 0) return '';
  const first = digitsText(reread.slice(0, REREAD_SHOWN), givens.cells, givens);
  return `Read these on the paper first, and name those that are right with --confirmed: ${first}`;
}

function repairText({ cell, from, to }: Repair, givens: Board): string {
  const name = cellName(cell, givens.size);
  if (!from) return `${name}: add ${symbolOf(to, givens)}`;
  const given = symbolOf(from, givens);
  return to ? `${name}: change ${given} to ${symbolOf(to, givens)}` : `${name}: remove ${given}`;
}

function evidenceText({ conflict, undecided }: CheckResult, givens: Board): string {
  const opening = 'No change to one cell repairs it.';
  if (conflict?.length === 0) return 'The rules contradict each other, whatever the givens are.';
  if (conflict)
    return `${opening} These givens contradict each other: ${digitsText(conflict, givens.cells, givens)}`;
  if (!undecided) return '';
  if (undecided.length === givens.cells.filter((value) => !value).length) {
    return `${opening} The solutions differ in every blank cell.`;
  }
  const names = undecided.map((cell) => cellName(cell, givens.size));
  return `${opening} The solutions differ in ${counted(names.length, 'cell')}: ${names.join(' ')}`;
}

function marksText({ wrongMarks }: CheckResult, { size }: Board): string {
  const names = wrongMarks.map((cell) => cellName(cell, size));
  return names.length > 0 ? `The pencil marks leave out the true value in: ${names.join(' ')}` : '';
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
