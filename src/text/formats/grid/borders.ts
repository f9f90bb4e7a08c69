import { type Box, defaultBox } from '../../../board/board.js';
import { ambiguous, readError } from '../../read/errors.js';
import type { Row } from './classify-line.js';

/** The box that a grid's borders show, if they show one. `lines` holds the rows and what lies among them. */
export function drawnBox(rows: Row[], lines: Row[]): Box | undefined {
  const size = rows.length;
  const height = bandHeight(rows, lines);
  const stacks = stackCount(rows, height);
  if (height && stacks && height !== stacks) {
    const shape = (boxRows: number): string => `boxes of ${boxRows}×${size / boxRows}`;
    throw ambiguous(rows[0].line, shape(height), shape(stacks), 'box');
  }
  // A grid has as many boxes side by side as a box has rows. Borders that only halve a 16×16 are no boxes.
  const boxRows = height ?? stacks;
  const usual = defaultBox(size) as Box;
  if (!boxRows || (usual.rows === usual.columns && !(height && stacks))) return undefined;
  return { rows: boxRows, columns: size / boxRows };
}

/** Bands end at the borders that differ from whatever lies under the first row. */
function bandHeight(rows: Row[], lines: Row[]): number | undefined {
  const borders = lines.filter(
    (border) => border.kind === 'border' && !rows.some((row) => row.line === border.line),
  );
  const above = (row: number): string =>
    borders.find(({ line }) => line > rows[row - 1].line && line < rows[row].line)?.text.trim() ?? '';
  const cuts = [...rows.keys()].filter((row) => row > 1 && above(row) !== above(1));
  const [height] = cuts;
  if (cuts.every((cut, band) => cut === (band + 1) * height) && (cuts.length + 1) * height === rows.length)
    return height;
  if (cuts.length < 2 || above(1)) return undefined;
  const heights = [...cuts, rows.length].map((cut, band) => cut - (cuts[band - 1] ?? 0));
  throw readError(rows[0].line, `the borders cut this grid into uneven bands, of ${heights.join(', ')} rows`);
}

/** Stacks are parted by bars or else by wider spaces, alike in every row. */
function stackCount(rows: Row[], height?: number): number | undefined {
  const size = rows.length;
  const texts = rows.map((row) => row.text.trim());
  const borders = texts[0].includes('|')
    ? [/\|+/]
    : rows.some((row) => row.cells.includes(''))
      ? []
      : [/ {2,}/, / /];
  for (const border of borders) {
    const [parts, ...others] = texts.map((text) => text.split(border).length);
    // Bars at the end of every row are a frame, unless the last stack is empty.
    const isFramed = parts !== height && texts.every((text) => text.endsWith('|'));
    const stacks = isFramed ? parts - 2 : parts;
    if (others.every((count) => count === parts) && stacks > 1 && stacks < size && size % stacks === 0)
      return stacks;
  }
  return undefined;
}
