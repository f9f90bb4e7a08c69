import type { Candidate } from '../board/board.js';
import type { HouseId } from '../board/houses.js';
import type { Cause } from '../logic/grid/contradiction.js';
import type { Layer, Sheet } from './grid-layout.js';
import {
  element,
  group,
  grown,
  type Point,
  pathData,
  type Rectangle,
  rectangle,
  square,
  stroke,
  text,
} from './markup.js';
import { ALARM } from './palette.js';

export interface Highlight {
  cells?: readonly number[];
  houses?: readonly HouseId[];
}

export function drawLines({ board, cell, side, palette }: Sheet): string {
  const lines = (rowsApart: number, columnsApart: number): string => {
    let d = '';
    for (let row = rowsApart; row < board.size; row += rowsApart) d += `M0 ${row * cell}h${side}`;
    for (let column = columnsApart; column < board.size; column += columnsApart)
      d += `M${column * cell} 0v${side}`;
    return d;
  };
  const thick = `${lines(board.box.rows, board.box.columns)}M0 0h${side}v${side}H0z`;
  return (
    element('path', { d: lines(1, 1), ...stroke(palette.thinLine, 1) }) +
    element('path', { d: thick, ...stroke(palette.thickLine, Math.max(2, Math.round(side / 400))) })
  );
}

/** Row and column numbers, by which a reader finds `r3c5`. */
export function drawCoordinates({ board, cell, em, palette }: Sheet): string {
  const labels = Array.from({ length: board.size }, (_, index) => {
    const along = (index + 0.5) * cell;
    const label = String(index + 1);
    return (
      text(label, { x: along, y: -em * 0.8 }, em * 0.8) + text(label, { x: -em * 0.9, y: along }, em * 0.8)
    );
  });
  return group({ class: 'coordinates', fill: palette.label }, labels);
}

export function drawCandidates(sheet: Sheet, candidates: readonly Candidate[]): string {
  const drawn = candidates.map((candidate) =>
    text(sheet.symbol(candidate.value), sheet.slotOf(candidate), sheet.candidateFontSize(candidate.value)),
  );
  return group({ class: 'candidates', fill: sheet.palette.candidate }, drawn);
}

/** Goes under the grid's lines. */
export function highlightLayer(sheet: Sheet, { cells = [], houses = [] }: Highlight): Layer {
  const { palette } = sheet;
  const tint = (bounds: Rectangle): string => rectangle(bounds, { fill: palette.house });
  const edge = (bounds: Rectangle): string =>
    rectangle(grown(bounds, -2.5), { ...stroke(palette.entry, 1.2), 'stroke-dasharray': '1.5 3' });
  const mark = (bounds: Rectangle): string =>
    rectangle(grown(bounds, -2), { ...stroke(palette.cellEdge, 1.2), fill: palette.cell, rx: 3 });
  const houseBounds = houses.map((house) => sheet.houseBounds(house));
  const keys = [
    houses.length > 0 && {
      label: 'House to look at',
      sample: (centre: Point, side: number) => tint(square(centre, side)) + edge(square(centre, side)),
    },
    cells.length > 0 && {
      label: 'Cell to look at',
      sample: (centre: Point, side: number) => mark(square(centre, side)),
    },
  ];
  return {
    markup:
      group({ class: 'houses' }, [...houseBounds.map(tint), ...houseBounds.map(edge)]) +
      group(
        { class: 'cells' },
        cells.map((cell) => mark(sheet.cellBounds(cell))),
      ),
    keys: keys.filter((key) => key !== false),
  };
}

/** Outlines the cells that clash, the cell with no candidate, or the house with no place for a value. */
export function causeLayer(sheet: Sheet, cause: Cause): Layer {
  const outline = (bounds: Rectangle, side = sheet.cell): string =>
    rectangle(bounds, { ...stroke(ALARM, side * 0.1), rx: 3 });
  const cross = (cell: number, reach: number): string => {
    const { x, y } = sheet.centreOf(cell);
    const d = pathData`M${x - reach} ${y - reach}l${2 * reach} ${2 * reach}m0 ${-2 * reach}l${-2 * reach} ${2 * reach}`;
    return element('path', { d, ...stroke(ALARM, reach / 3) });
  };
  const drawn: string[] = [];
  if (cause.kind === 'no-place') drawn.push(outline(sheet.houseBounds(cause.house)));
  if (cause.kind === 'no-candidate')
    drawn.push(outline(sheet.cellBounds(cause.cell)), cross(cause.cell, sheet.cell / 5));
  if (cause.kind === 'clash') drawn.push(...cause.cells.map((cell) => outline(sheet.cellBounds(cell))));
  return {
    markup: group({ class: 'contradiction' }, drawn),
    keys: [{ label: 'Contradiction', sample: (centre, side) => outline(square(centre, side * 0.8), side) }],
  };
}
