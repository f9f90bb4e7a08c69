// A line of HoDoKu's library: `:technique:candidates:grid:removed:…`. In the grid, `+` comes before an entry.
import type { Candidate } from '../../../board/board.js';
import { readError } from '../../read/errors.js';
import { type Format, lineFormat } from '../../read/format.js';
import { readRun } from '../runs.js';
import { withRemoved } from './progress.js';

const LIBRARY_LINE = /^\s*:\d{4}[^:]*:[^:]*:([^:]*)(?::([^:]*))?/;

export const hodokuLibrary: Format = lineFormat(LIBRARY_LINE, ([, grid, removed = ''], options) => {
  const { givens } = readRun(0, '', grid.replace(/\+[1-9]/g, '.'), { ...options, size: 9 });
  const entries = (grid.match(/\+?./g) ?? []).map((cell) => Number(cell[1] ?? 0));
  return withRemoved({ givens, entries }, (removed.match(/\S+/g) ?? []).map(candidateOf));
});

function candidateOf(text: string): Candidate {
  if (!/^[1-9]{3}$/.test(text)) {
    const shown = JSON.stringify(text.slice(0, 20));
    throw readError(
      0,
      `found ${shown}, but a removed candidate is three digits: a value, a row and a column`,
    );
  }
  const [value, row, column] = [...text].map(Number);
  return { cell: 9 * (row - 1) + column - 1, value };
}
