// Turns a block of rows, from lines of text or from an array literal, into spans.
import { groupsOf } from '../../groups.js';
import type { ParseOptions } from '../../options.js';
import { readFlat } from '../../read/cells.js';
import { ambiguous, attempt } from '../../read/errors.js';
import { failing, type Span } from '../../read/format.js';
import { isFilled, type Row, widthOf } from './classify-line.js';
import { findRows } from './find-rows.js';
import { notAGrid, readGrid } from './read-grid.js';

/** How that program starts a grid: with its frame, or with a row that has bars and no spaces. */
const SIMPLE_SUDOKU = /^\s*\*-|\|[\d.]{3}\|/;

/** Reads a block to which no more rows will be added. */
export function readBlock(block: Row[], options: ParseOptions): Span[] {
  const filled = block.filter(isFilled);
  if (isSmallList(block, options)) {
    const puzzles = filled.filter(mayBeSmallPuzzle);
    return puzzles.length === 16 && !options.size
      ? [spanOf(puzzles, failing(ambiguous(puzzles[0].line, 'one 16×16', 'sixteen 4×4 puzzles', 'size')))]
      : puzzles.map((row) => spanOf([row], (chosen) => readFlat(row, { ...chosen, size: 4 })));
  }
  const rows = attempt(() => findRows(block, options, true));
  if (Array.isArray(rows)) return spansOfGrids(rows, block, options);
  if (!rows && isTitle(filled, options.size ?? 9)) return [spanOf(block)];
  return [spanOf(filled.length ? filled : block, failing(rows ?? notAGrid(block, options.size)))];
}

/** `rows` are those of one or more grids. The other lines of the block are their frames, labels and titles. */
export function spansOfGrids(rows: Row[], block: Row[], options: ParseOptions): Span[] {
  return groupsOf(options.size ?? widthOf(rows), rows).map((grid) => ({
    ...spanOf(grid, (chosen) => readGrid(grid, block, chosen)),
    isGrid: true,
    maySolve: true,
    mayStack: SIMPLE_SUDOKU.test(block[0].text),
  }));
}

function spanOf(rows: Row[], read?: Span['read']): Span {
  return { line: rows[0].line, endLine: rows[rows.length - 1].line, read };
}

function mayBeSmallPuzzle(row: Row): boolean {
  return row.kind === 'cells' || (isFilled(row) && row.cells.length > 11);
}

/** Lines of 16 cells that use only four symbols are each a 4×4. One in three may be damaged. */
export function isSmallList(lines: Row[], { size }: ParseOptions): boolean {
  const rows = lines.filter(mayBeSmallPuzzle);
  if (!rows.some((row) => row.cells.length === 16)) return false;
  if (size) return size === 4;
  const small = rows.filter(
    ({ cells }) =>
      cells.length > 11 && cells.every((cell) => /^(?:[0-4a-dx.*_?-]?|-1|n[uo]\w\w)$/i.test(cell)),
  );
  if (rows.some((row) => row.cells.length > 24)) return false;
  if (rows.length !== 16) return small.length >= rows.length * 0.66;
  return small.length === 16 && !rows.some((row) => row.text.includes('|'));
}

/** A few stray numbers are a title or a note, unless one is as long as a row. */
function isTitle(rows: Row[], size: number): boolean {
  const width = widthOf(rows);
  const most = width < 4 ? 3 : rows.every((row) => row.cells.length === width) ? 1 : 2;
  return rows.length <= most && rows.every((row) => row.kind === 'maybe-cells' && row.cells.length !== size);
}
