// The cells of a board as text, without its rules.
import type { Board } from '../../../board/board.js';
import { symbolOf } from '../../../board/symbols.js';
import { format, type Layout } from '../../../text/format.js';
import { cellsFrom } from '../../houses.js';

/** For a checked board. A `grid` shows the borders of the regions. */
export function formatCells(board: Board, layout: Layout): string {
  const { size, box, cells, symbols, regions } = board;
  if (regions === undefined) return format({ size, box, cells, symbols }, layout);
  const width = symbolOf(size, board).length;
  const written = cells.map((value) => (value ? symbolOf(value, board) : '.'));
  const gap = width > 1 || layout === 'grid' ? ' ' : '';
  if (layout === 'line') return written.join(gap);
  const padded = written.map((symbol) => symbol.padStart(width));
  if (layout === 'grid' && regions) return withBorders(padded, regions, size);
  return cellsFrom(0, size, size)
    .map((first) => padded.slice(first, first + size).join(gap))
    .join('\n');
}

function withBorders(symbols: string[], regions: readonly number[], size: number): string {
  const regionAt = (row: number, column: number): number | undefined =>
    column >= 0 && column < size ? regions[row * size + column] : undefined;
  const hasTop = (row: number, column: number): boolean =>
    regionAt(row - 1, column) !== regionAt(row, column);
  const hasLeft = (row: number, column: number): boolean =>
    regionAt(row, column - 1) !== regionAt(row, column);
  const corner = (row: number, column: number): string => {
    const isVertical = hasLeft(row - 1, column) || hasLeft(row, column);
    if (hasTop(row, column - 1) || hasTop(row, column)) return isVertical ? '+' : '-';
    return isVertical ? '|' : ' ';
  };
  const edges = cellsFrom(0, 1, size + 1);
  const lines = edges.flatMap((row) => [
    edges.map(
      (column) => corner(row, column) + (hasTop(row, column) ? '-' : ' ').repeat(symbols[0].length + 2),
    ),
    edges.map(
      (column) =>
        `${hasLeft(row, column) ? '|' : ' '} ${regionAt(row, column) === undefined ? '' : symbols[row * size + column]} `,
    ),
  ]);
  return lines
    .map((parts) => parts.join('').trimEnd())
    .join('\n')
    .trimEnd();
}
