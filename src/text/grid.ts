// Finds the grid in a block of lines: tries each way to read them until the rows make a square.
import { defaultBox, type Position } from '../board/board.js';
import type { DancingGridError } from '../board/error.js';
import { drawnBox } from './borders.js';
import { readCells } from './cells.js';
import { readDrawn } from './drawn.js';
import { ambiguous, readError } from './lines.js';
import type { ParseOptions } from './options.js';
import { isFilled, isSequence, type Row } from './rows.js';
import { hasWrittenBlanks, readTable } from './table.js';

/** The most common number of cells in a row. */
export function widthOf(rows: Row[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}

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
    return fits && isMostlyEven && !!defaultBox(width) && !skipsCells(rows, lines, width);
  };
  for (const reading of [table, !written && readDrawn(lines, size), !table && lines]) {
    for (const chosen of reading ? rowChoices(reading, reading !== lines && !written, ended) : []) {
      const rows = trimmings(chosen, written, ended).find(isSquare);
      if (rows) return rows;
    }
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
  const filled = lines.filter((row) => isFilled(row) && (hasEmptyCells || row.cells.some(Boolean)));
  const width = widthOf(filled.length ? filled : lines);
  const within = (slack: number): Row[] =>
    filled.filter((row) => row.kind === 'sure' || Math.abs(row.cells.length - width) <= slack);
  const rows = within(0);
  yield rows;

  if (ended) {
    const blanks = rows.length ? rows.flatMap((row) => row.cells) : ['_'];
    const isBlankRow = ({ kind, cells }: Row): boolean =>
      kind === 'rule' &&
      cells.length === width &&
      /[-_*?]/.test(cells[0]) &&
      new Set(cells).size === 1 &&
      blanks.includes(cells[0]);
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
    yield withBlanks(lines, 'empty');
    yield withBlanks(inner, 'empty');
    yield withBlanks(inner, 'empty', 'gap');
  }
  yield within(ended ? width / 2 : 1);
}

/** The rows without labels, and without a spreadsheet's spare fields. */
function trimmings(rows: Row[], written: boolean, ended: boolean): Row[][] {
  const heads = rows[0]?.cells.filter(Boolean) ?? [];
  const isLabels = isSequence(heads) && heads.length >= rows.length - 1;
  // Markdown asks for a head, with a rule under it.
  const isEmptyHead = heads.length === 0 && rows[0]?.text.includes('|') && rows[1]?.line > rows[0].line + 1;
  const bodies = isLabels || isEmptyHead ? [rows.slice(1), ...(ended ? [rows] : [])] : [rows];
  return bodies.flatMap((body) => {
    const keeping = (keep: (cell: string, column: number) => unknown): Row[] =>
      body.map((row) => ({ ...row, cells: row.cells.filter(keep) }));
    const columnAt = (column: number): string[] => body.map((row) => row.cells.at(column) ?? '');
    // Where blanks are written, a comma that ends every row adds no column.
    const choices = written && !columnAt(-1).some(Boolean) ? [] : [body];
    if (isSequence(columnAt(0))) choices.unshift(keeping((_, column) => column));
    else if (isSequence(columnAt(-1)))
      choices.push(keeping((_, column) => column < body[0].cells.length - 1));
    if (written) choices.push(keeping(Boolean));
    else if (ended && body.every((row) => row.cells.length === body[0].cells.length)) {
      const used = body[0]?.cells.map((_, column) => body.some((row) => row.cells[column]));
      choices.push(keeping((_, column) => used[column]));
    }
    return choices;
  });
}

/** Reads as many rows as each has cells. */
export function readGrid(rows: Row[], lines: Row[], options: ParseOptions): Position {
  const size = rows.length;
  const uneven = unevenRow(rows, size);
  if (uneven) throw uneven;
  if (
    size === 10 &&
    !options.size &&
    lines.length &&
    !rows.some((row) => /\b10\b|[a-j]/i.test(`${row.cells}`))
  )
    throw ambiguous(rows[0].line, 'a 10×10', 'a 9×9 with a spare row and column', 'size');
  const box = options.box ?? (lines.length ? drawnBox(rows, lines) : undefined);
  return readCells(rows, size, { ...options, box }, rows[0].text !== '');
}

function unevenRow(rows: Row[], width: number): DancingGridError | undefined {
  const index = rows.findIndex((row) => row.cells.length !== width);
  if (index < 0) return undefined;
  const { line, cells } = rows[index];
  return readError(line, `row ${index + 1} has ${counted(cells.length, 'cell')}, not ${width}`);
}

/** Why these lines are no grid. */
export function notAGrid(lines: Row[], size?: number): DancingGridError {
  const table = readTable(lines, size);
  const filled = (table ?? lines).filter(isFilled);
  const width = widthOf(filled);
  const rows = filled.filter((row) => row.kind === 'sure' || row.cells.length * 2 > width);
  const [{ line }] = rows.length ? rows : lines;
  const found = `found ${counted(rows.length, 'row')}`;
  if (rows.length === 1)
    return readError(
      line,
      `found ${counted(width, 'cell')}, but a ${size ?? 9}×${size ?? 9} has ${(size ?? 9) ** 2}`,
    );
  if (!table && !hasWrittenBlanks(rows) && rows.filter((row) => row.cells.length !== width).length > 2) {
    return readError(
      line,
      `${found} that make no square grid; where spaces are blanks, the columns must line up`,
    );
  }
  const need = size ?? (defaultBox(width) && width);
  const rule = need
    ? `a ${need}×${need} has ${need} rows of ${need}`
    : 'a grid is square, with 4 to 25 rows (no prime number)';
  return (
    (rows.length <= width + 1 && unevenRow(rows, width)) ||
    readError(line, `${found} of ${counted(width, 'cell')}, but ${rule}`)
  );
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
