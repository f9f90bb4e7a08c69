// Finds the rows of a grid in a block of lines: tries each way to read them until the rows make a square.
import { defaultBox } from '../../../board/board.js';
import type { ParseOptions } from '../../options.js';
import { BLANK_WORD } from '../../read/cells.js';
import { isFilled, isSequence, keepColumns, type Row, widthOf } from './classify-line.js';
import { readDrawn } from './drawn.js';
import { hasLargeValues, withoutMargins } from './margins.js';
import { hasWrittenBlanks, readSheet } from './sheet.js';

/**
 * The rows of one grid, or of several with nothing between them; nothing if the lines hold too few or too many.
 * Unless the block `isFinal`, more rows may follow, so only readings that need no cropping are accepted.
 */
export function findRows(lines: Row[], { size, symbols }: ParseOptions, isFinal: boolean): Row[] | undefined {
  if (lines.length < 4) return undefined;
  const sheet = readSheet(lines, size);
  const written = hasWrittenBlanks(sheet ?? lines, symbols);
  const isSquare = (rows: Row[]): boolean => {
    const width = size ?? widthOf(rows);
    const even = rows.filter(({ cells }) => cells.length === width);
    const isStack =
      rows.length % width === 0 &&
      lines.every((row) => row.kind !== 'gap') &&
      (written || even.filter(({ cells }) => !cells.includes('')).length === rows.length);
    // Four rows of a larger grid with spaces for blanks may happen to hold four digits each.
    const isPart =
      !isFinal && !written && rows.some(({ cells }) => cells.some((cell) => !cell[1] && +cell > width));
    const fits = (rows.length === width || isStack) && even.length * 2 > rows.length;
    return fits && !isPart && !!defaultBox(width) && !skipsCells(rows, lines, width);
  };

  for (const reading of [sheet, !written && readDrawn(lines, size), !sheet && lines]) {
    if (!reading) continue;
    const hasEmptyCells = reading !== lines && !written;
    for (const rows of rowChoices(reading, hasEmptyCells, isFinal)) {
      const mayHaveMargins = hasEmptyCells && !rows.some((row) => row.text.includes('|'));
      for (const body of withoutLabels(rows, written, isFinal)) {
        const seemsPadded = body[0]?.kind === 'empty' || (body.length > 9 && !hasLargeValues(body));
        if (mayHaveMargins && seemsPadded && !isFinal) continue;
        const grid = (mayHaveMargins && isFinal && withoutMargins(body, size)) || body;
        if (isSquare(grid)) return grid;
      }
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

/** The ways to choose which lines are rows, the likeliest first. A sheet's empty row is a row in all of them. */
function* rowChoices(lines: Row[], hasEmptyCells: boolean, isFinal: boolean): Generator<Row[]> {
  const filled = lines.filter(
    (row) => isFilled(row) && (hasEmptyCells || !row.text || row.cells.some(Boolean)),
  );
  const width = widthOf(filled.length ? filled : lines);
  const choose = (slack: number, isBlankRow?: (row: Row) => boolean): Row[] =>
    lines.flatMap((row) => {
      if (filled.includes(row))
        return row.kind === 'cells' || Math.abs(row.cells.length - width) <= slack ? row : [];
      if (!(hasEmptyCells && row.kind === 'empty') && !isBlankRow?.(row)) return [];
      return row.kind === 'border' ? row : { ...row, cells: Array(width).fill('') };
    });

  const rows = choose(0);
  yield rows;
  if (isFinal) {
    // A row of blanks such as `---------` looks like a border.
    const symbols = rows.length ? rows.flatMap((row) => row.cells) : ['_'];
    yield choose(0, ({ kind, cells, text }) => {
      const isUniform = cells.every((cell) => !cell || cell === cells[0]) && /[-_*?]/.test(cells[0]);
      return (
        kind === 'border' &&
        cells.length === width &&
        isUniform &&
        symbols.includes(cells[0]) &&
        !text.includes('+')
      );
    });
    // An editor that strips trailing tabs or spaces turns a row of blanks into an empty line.
    const isInside = ({ line }: Row): boolean => line > rows[0]?.line && line < rows[rows.length - 1].line;
    if (hasEmptyCells) yield choose(0, (row) => row.kind === 'gap' && isInside(row));
  }
  yield choose(isFinal ? width / 2 : 1);
}

/** The rows with and without what may be labels, the likelier first. */
function withoutLabels(rows: Row[], written: boolean, isFinal: boolean): Row[][] {
  const top = rows.findIndex((row) => row.kind !== 'empty');
  const heads = rows[top]?.cells.filter((cell) => cell && !BLANK_WORD.test(cell)) ?? [];
  const hasLabels = isSequence(heads) && heads.length + 2 >= widthOf(rows);
  // Markdown requires a head, and puts a border under it alone.
  const stepTo = (row: number): number => rows[row].line - rows[row - 1].line;
  const hasEmptyHead =
    heads.length === 0 && rows[3]?.text.includes('|') && stepTo(1) > Math.min(stepTo(2), stepTo(3));
  // Where blanks are empty, a 0 can only be a label.
  const mayBeCells = isFinal && !(heads[0] === '0' && rows.some((row) => row.cells.includes('')));
  const bodies = hasLabels || hasEmptyHead ? [rows.slice(top + 1), ...(mayBeCells ? [rows] : [])] : [rows];

  return bodies.flatMap((body) => {
    const columnAt = (column: number): string[] =>
      body.flatMap((row) => (row.kind === 'empty' ? [] : (row.cells.at(column) ?? '')));
    // Where blanks are written, a comma that ends every row adds no column.
    const choices = written && !columnAt(-1).some(Boolean) ? [] : [body];
    if (isSequence(columnAt(0))) choices.unshift(keepColumns(body, (_, column) => column));
    else if (isSequence(columnAt(-1)))
      choices.push(keepColumns(body, (_, column) => column < body[0].cells.length - 1));
    if (written) choices.push(keepColumns(body, Boolean));
    return choices;
  });
}
