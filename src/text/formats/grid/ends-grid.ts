// Finds the end of a grid that has lost a row, so that it does not take the next grid with it. The small entries
// stop at the first damaged puzzle, and do without this.
import { isFilled, type Row, widthOf } from './classify-line.js';
import { hasWrittenBlanks } from './sheet.js';

/** Whether the `next` lines are a title or two empty lines, after nearly as many rows as a grid has. */
export function endsGrid(lines: Row[], next: Row[]): boolean {
  const isTitle = next[0]?.kind === 'maybe-cells' && next[0].cells.length < 4;
  // Where one empty line separates bands, two end a grid.
  const isWideGap = next.length > 1 && lines.slice(-2).every(isFilled);
  if (!(isTitle && lines.length > 3) && !isWideGap) return false;
  const rows = lines.filter(isFilled);
  return rows.length + 2 > widthOf(rows) && hasWrittenBlanks(rows);
}
