/** A stretch of rows or of columns. Both ends are included. */
type Span = readonly [first: number, last: number];

function widened([first, last]: Span, line: number): Span {
  return [Math.min(first, line), Math.max(last, line)];
}

/** Stays at `scroll` if the span is in view, and otherwise puts it in the middle. */
function scrollFor([first, last]: Span, side: number, scroll: number, room: number): number {
  const [start, end] = [first * side, (last + 1) * side];
  return start >= scroll - 1 && end <= scroll + room + 1 ? scroll : (start + end - room) / 2;
}

/** Brings the first of the cells into view in a zoomed board, with as many of the others as fit. */
export function scrollToCells(board: HTMLElement, cells: readonly number[], size: number): void {
  if (cells.length === 0) return;
  const grid = board.querySelector('.cells') as HTMLElement;
  const side = grid.clientWidth / size;
  // The rulers cover the board's top and left edges.
  const ruler = (board.querySelector('.ruler.rows') as HTMLElement).offsetWidth;
  const [width, height] = [board.clientWidth - ruler, board.clientHeight - ruler];
  const [left, top] = [grid.offsetLeft - ruler, grid.offsetTop - ruler];
  const fits = ([first, last]: Span, room: number): boolean => (last - first + 1) * side <= room;
  let rows: Span = [Infinity, -Infinity];
  let columns = rows;
  for (const cell of cells) {
    const [moreRows, moreColumns] = [widened(rows, Math.floor(cell / size)), widened(columns, cell % size)];
    if (fits(moreRows, height) && fits(moreColumns, width)) [rows, columns] = [moreRows, moreColumns];
  }
  board.scrollTo(
    left + scrollFor(columns, side, board.scrollLeft - left, width),
    top + scrollFor(rows, side, board.scrollTop - top, height),
  );
}
