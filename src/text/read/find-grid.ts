// Finds the grid in a block of lines: tries each way to read them until the rows make a square.
import { defaultBox } from '../../board/board.js';
import { readDrawn } from '../formats/drawn-grid.js';
import { hasWrittenBlanks, readTable } from '../formats/table.js';
import type { ParseOptions } from '../options.js';
import { isFilled, isSequence, type Row, widthOf } from './classify-line.js';

/**
 * The rows of one grid, or of several that nothing parts; nothing if the lines hold too few or too many.
 * Until the block is `ended`, more rows may follow, so only the plain readings are tried.
 */
export function findRows(lines: Row[], { size, symbols }: ParseOptions, ended: boolean): Row[] | undefined {
  const table = readTable(lines, size);
  const written = hasWrittenBlanks(table ?? lines, symbols);
  const isUnbroken = lines.every((row, at) => row.kind !== 'gap' || at === 0 || at === lines.length - 1);
  const isSquare = (rows: Row[]): boolean => {
    const width = size ?? widthOf(rows);
    const fits =
      rows.length === width ||
      (isUnbroken &&
        rows.length > 0 &&
        rows.length % width === 0 &&
        (written || rows.every(({ cells }) => cells.length === width && !cells.includes(''))));
    const isMostlyEven = rows.filter((row) => row.cells.length === width).length * 2 > rows.length;
    // Four rows of a larger grid with spaces for blanks may happen to hold four digits each.
    const isPart =
      !ended &&
      !written &&
      rows.some(({ cells }) => cells.some((cell) => cell.length === 1 && Number(cell) > width));
    return fits && isMostlyEven && !isPart && !!defaultBox(width) && !skipsCells(rows, lines, width);
  };
  for (const reading of [table, !written && readDrawn(lines, size), !table && lines]) {
    if (!reading) continue;
    const hasEmptyCells = reading !== lines && !written;
    const tried: Row[][] = [];
    for (const chosen of rowChoices(reading, hasEmptyCells, ended)) {
      const bodies = withoutLabels(chosen, written, ended);
      const rows = bodies.find(isSquare);
      if (rows) return rows;
      tried.push(...bodies);
    }
    // A 9×9 with an empty row and an empty column must not pass for an 8×8 with margins.
    const rows = ended && hasEmptyCells && tried.flatMap(withoutMargins).find(isSquare);
    if (rows && (size || rows.length !== 8)) return rows;
  }
  return undefined;
}

/** A title may stand between two grids, but within one it is what remains of a row. */
function skipsCells(rows: Row[], lines: Row[], width: number): boolean {
  const filled = lines.filter(isFilled);
  return rows.some(
    (row, at) => at % width > 0 && filled.some(({ line }) => line > rows[at - 1].line && line < row.line),
  );
}

/** Which lines are rows: those with cells, less titles; and then also those that may be rows of blanks. */
function* rowChoices(lines: Row[], hasEmptyCells: boolean, ended: boolean): Generator<Row[]> {
  const filled = lines.filter(
    (row) => isFilled(row) && (hasEmptyCells || !row.text || row.cells.some(Boolean)),
  );
  const width = widthOf(filled.length ? filled : lines);
  const within = (slack: number): Row[] =>
    filled.filter((row) => row.kind === 'cells' || Math.abs(row.cells.length - width) <= slack);
  const rows = within(0);
  yield rows;

  if (ended) {
    const blanks = rows.length ? rows.flatMap((row) => row.cells) : ['_'];
    const isBlankRow = ({ kind, cells, text }: Row): boolean => {
      const [symbol, ...others] = new Set(cells.filter(Boolean));
      const isUniform = others.length === 0 && /[-_*?]/.test(symbol) && blanks.includes(symbol);
      return kind === 'border' && cells.length === width && isUniform && !text.includes('+');
    };
    yield lines.filter((row) => rows.includes(row) || isBlankRow(row));
  }
  // A 9×9 with a margin of empty cells is no 10×10.
  if (
    ended &&
    hasEmptyCells &&
    (width < 10 || rows.some((row) => row.cells.some((cell) => /\d\d|[a-z]/i.test(cell))))
  ) {
    const inner = lines.slice(lines.indexOf(rows[0]), lines.indexOf(rows[rows.length - 1]) + 1);
    const withBlanks = (among: Row[], ...kinds: Row['kind'][]): Row[] =>
      among.flatMap((row) =>
        rows.includes(row) ? row : kinds.includes(row.kind) ? { ...row, cells: Array(width).fill('') } : [],
      );
    const all = withBlanks(lines, 'empty');
    const body = withBlanks(inner, 'empty');
    yield all;
    yield body;
    // Empty rows on one side only make up what is missing. On both, the grid could lie in two places.
    if (body.length < width && all[0] === rows[0]) yield all.slice(0, width);
    if (body.length < width && all.at(-1) === rows.at(-1)) yield all.slice(-width);
    yield withBlanks(inner, 'empty', 'gap');
  }
  yield within(ended ? width / 2 : 1);
}

function keeping(rows: Row[], keep: (cell: string, column: number) => unknown): Row[] {
  return rows.map((row) => ({ ...row, cells: row.cells.filter(keep) }));
}

/** The rows with and without what may be labels, the likelier first. */
function withoutLabels(rows: Row[], written: boolean, ended: boolean): Row[][] {
  const heads = rows[0]?.cells.filter(Boolean) ?? [];
  const isLabels = isSequence(heads) && heads.length >= rows.length - 1;
  // Markdown asks for a head, and puts a border under it alone.
  const stepTo = (row: number): number => rows[row].line - rows[row - 1].line;
  const isEmptyHead =
    heads.length === 0 && rows[3]?.text.includes('|') && stepTo(1) > Math.min(stepTo(2), stepTo(3));
  const bodies = isLabels || isEmptyHead ? [rows.slice(1), ...(ended ? [rows] : [])] : [rows];
  return bodies.flatMap((body) => {
    const columnAt = (column: number): string[] => body.map((row) => row.cells.at(column) ?? '');
    // Where blanks are written, a comma that ends every row adds no column.
    const choices = written && !columnAt(-1).some(Boolean) ? [] : [body];
    if (isSequence(columnAt(0))) choices.unshift(keeping(body, (_, column) => column));
    else if (isSequence(columnAt(-1)))
      choices.push(keeping(body, (_, column) => column < body[0].cells.length - 1));
    if (written) choices.push(keeping(body, Boolean));
    return choices;
  });
}

/** A spreadsheet's rows without the empty columns round the grid, and then also without those between its boxes. */
function withoutMargins(rows: Row[]): Row[][] {
  if (rows.length === 0 || rows.some((row) => row.cells.length !== rows[0].cells.length)) return [];
  const used = rows[0].cells.map((_, column) => rows.some((row) => row.cells[column]));
  const [first, last] = [used.indexOf(true), used.lastIndexOf(true)];
  const inner = keeping(rows, (_, column) => column >= first && column <= last);
  return [inner, keeping(rows, (_, column) => used[column])];
}
