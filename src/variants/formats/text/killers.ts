// One-line formats for 9×9 killers: JSudoku's, SumoCue's, and pointers.
import { type Board, cellName } from '../../../board/board.js';
import type { Rule } from '../../../board/rule.js';
import { checkedVariantBoard, refuse } from '../../checked-board.js';
import { isOnGrid, rowAndColumn } from '../../places.js';
import { areasOf, groupCells, shapeOfLabels } from '../regions.js';

export const BOTH_DIAGONALS: Rule[] = [
  { kind: 'diagonal', direction: 'falling' },
  { kind: 'diagonal', direction: 'rising' },
];

export const NO_GIVENS: readonly number[] = new Array(81).fill(0);

/** A cage whose sum is written in one of its cells. The others have 0 in `sums`. */
export function cageWithSumAmong(cells: number[], sums: readonly number[], size: number): Rule {
  const [first, second] = cells.filter((cell) => sums[cell]);
  if (second !== undefined)
    refuse(`One cage has two sums, at ${cellName(first, size)} and ${cellName(second, size)}.`);
  return { kind: 'cage', cells, sum: sums[first] };
}

export function checkCellCount(format: string, count: number): void {
  if (count !== 81) refuse(`${format} needs 81 cells, but this has ${count}.`);
}

/** `3x3::k:`, then for each cell its cage's sum × 256 + its cage's number. */
export function readJSudoku(line: string): Board | undefined {
  const [header, diagonals] = /^3x3:(d?):k:/.exec(line) ?? [];
  if (!header) return undefined;
  const fields = line.slice(header.length).replace(/:$/, '').split(':');
  checkCellCount('A JSudoku killer', fields.length);
  const damaged = fields.findIndex((field) => !/^\d+$/.test(field));
  if (damaged >= 0) refuse(`In this JSudoku killer, ${cellName(damaged, 9)} is not a number.`);
  const sums = fields.map((field) => Math.floor(Number(field) / 256));
  const groups = groupCells(fields.map((field, cell) => (sums[cell] ? Number(field) % 256 : null)));
  groups.delete(null);
  const cages = [...groups.values()].map((cells): Rule => {
    const other = cells.find((cell) => sums[cell] !== sums[cells[0]]);
    if (other) refuse(`One cage has two sums, at ${cellName(cells[0], 9)} and ${cellName(other, 9)}.`);
    return { kind: 'cage', cells, sum: sums[cells[0]] };
  });
  return checkedVariantBoard({
    size: 9,
    cells: NO_GIVENS,
    rules: [...(diagonals ? BOTH_DIAGONALS : []), ...cages],
  });
}

/** For each cell, `=sum` opens a cage or `+number` joins one. `J` and a digit give its region. */
export function readSumoCue(line: string): Board | undefined {
  const [header, diagonals] = /^SumoCueV1(D?)/.exec(line) ?? [];
  if (!header) return undefined;
  const entries = line.slice(header.length).split(/(?=[=+])/);
  checkCellCount('A SumoCue puzzle', entries.length);
  const cages: { cells: number[]; sum?: number }[] = [];
  const labels = entries.map((entry, cell) => {
    const [, sign, number, region] = /^([=+])(\d+)(?:J(\d))?$/.exec(entry) ?? [];
    if (sign === '=') cages.push({ cells: [cell], sum: Number(number) || undefined });
    else if (!cages[Number(number)]?.cells.push(cell)) {
      refuse(`In this SumoCue puzzle, ${cellName(cell, 9)} neither opens a cage nor joins an earlier one.`);
    }
    return region;
  });
  const cells = [...NO_GIVENS];
  const rules = diagonals ? [...BOTH_DIAGONALS] : [];
  for (const cage of cages) {
    const { sum = 0 } = cage;
    if (cage.cells.length === 1 && sum <= 9) cells[cage.cells[0]] = sum;
    else rules.push({ kind: 'cage', ...cage });
  }
  return checkedVariantBoard({
    size: 9,
    cells,
    rules,
    ...(labels.some(Boolean) && shapeOfLabels(labels, 9)),
  });
}

/** Laid out as the eight neighbours of a cell are. */
const POINTERS = "`^'" + '< >' + ',v.';
const SUMS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij';

/** One cell of each cage has its sum, and the others point towards that cell. */
export function readKillerPointers(line: string): Board | undefined {
  if (!/^[\dA-Za-jv<>^`',.]{70,90}$/.test(line) || line.split(/[<>^`]/).length < 8) return undefined;
  checkCellCount('A killer of pointers', line.length);
  const joined = [...line].flatMap((symbol, cell) => {
    if (SUMS.includes(symbol)) return [];
    const [row, column] = rowAndColumn(cell, 9);
    const [down, across] = rowAndColumn(POINTERS.indexOf(symbol), 3).map((offset) => offset - 1);
    if (!isOnGrid(row + down, column + across, 9))
      refuse(`The ${symbol} at ${cellName(cell, 9)} points off the grid.`);
    return [[cell, cell + down * 9 + across]];
  });
  const rules = [...groupCells(areasOf(81, joined)).values()].map((cells): Rule => {
    const head = cells.find((cell) => SUMS.includes(line[cell]));
    if (head === undefined) refuse(`The pointers from ${cellName(cells[0], 9)} go round in a circle.`);
    return { kind: 'cage', cells, sum: SUMS.indexOf(line[head]) || undefined };
  });
  return checkedVariantBoard({ size: 9, cells: NO_GIVENS, rules });
}
