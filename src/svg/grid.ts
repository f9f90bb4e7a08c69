import type { Candidate } from '../board/board.js';
import type { HouseId } from '../board/houses.js';
import type { Cause } from '../logic/grid/contradiction.js';
import { CELL } from '../variants/drawings/shapes.js';
import type { GridLayout, Layer } from './grid-layout.js';
import {
  type Attributes,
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
import { CONTRADICTION_COLOUR } from './palette.js';
import { scaleTo } from './rules.js';

export interface Highlight {
  cells?: readonly number[];
  houses?: readonly HouseId[];
}

export function drawLines({ board, cell, side, palette, drawing }: GridLayout): string {
  const lines = (rowsApart: number, columnsApart: number): string => {
    let d = '';
    for (let row = rowsApart; row < board.size; row += rowsApart) d += `M0 ${row * cell}h${side}`;
    for (let column = columnsApart; column < board.size; column += columnsApart)
      d += `M${column * cell} 0v${side}`;
    return d;
  };
  const thick = `${lines(board.box.rows, board.box.columns)}M0 0h${side}v${side}H0z`;
  const width = Math.max(2, Math.round(side / 400));
  const borders =
    drawing && board.regions !== undefined
      ? {
          d: drawing.borders,
          ...stroke(palette.thickLine, (1.4 * width * CELL) / cell),
          transform: scaleTo(cell),
        }
      : { d: thick, ...stroke(palette.thickLine, width) };
  return element('path', { d: lines(1, 1), ...stroke(palette.thinLine, 1) }) + element('path', borders);
}

/** Row and column numbers, so that a reader can find `r3c5`. */
export function drawCoordinates({ board, cell, em, palette, drawing }: GridLayout): string {
  const { top = 0, left = 0 } = drawing?.margin ?? {};
  const labels = Array.from({ length: board.size }, (_, index) => {
    const along = (index + 0.5) * cell;
    const label = String(index + 1);
    return (
      text(label, { x: along, y: -top * cell - em * 0.8 }, em * 0.8) +
      text(label, { x: -left * cell - em * 0.9, y: along }, em * 0.8)
    );
  });
  return group({ class: 'coordinates', fill: palette.label }, labels);
}

export function drawCandidates(layout: GridLayout, candidates: readonly Candidate[]): string {
  const drawn = candidates.map((candidate) =>
    text(layout.symbol(candidate.value), layout.slotOf(candidate), layout.candidateFontSize(candidate.value)),
  );
  return group({ class: 'candidates', fill: layout.palette.candidate }, drawn);
}

/** The highlighted houses and cells. Draw this layer under the grid's lines. */
export function highlightLayer(layout: GridLayout, { cells = [], houses = [] }: Highlight): Layer {
  const { palette } = layout;
  const tint = { fill: palette.house };
  const edge = { ...stroke(palette.entry, 1.2), 'stroke-dasharray': '1.5 3' };
  const mark = (bounds: Rectangle): string =>
    rectangle(grown(bounds, -2), { ...stroke(palette.cellEdge, 1.2), fill: palette.cell, rx: 3 });
  const entries = [
    houses.length > 0 && {
      label: 'house' as const,
      sample: (centre: Point, side: number) =>
        rectangle(square(centre, side), tint) + rectangle(square(centre, side - 5), edge),
    },
    cells.length > 0 && {
      label: 'cell' as const,
      sample: (centre: Point, side: number) => mark(square(centre, side)),
    },
  ];
  return {
    markup:
      group({ class: 'houses' }, [
        ...houses.map((house) => layout.drawHouse(house, 0, tint)),
        ...houses.map((house) => layout.drawHouse(house, 2.5, edge)),
      ]) +
      group(
        { class: 'cells' },
        cells.map((cell) => mark(layout.cellBounds(cell))),
      ),
    legend: entries.filter((entry) => entry !== false),
  };
}

/** Outlines the cells that clash, the cell with no candidate, or the house with no place for a value. */
export function causeLayer(layout: GridLayout, cause: Cause): Layer {
  const style = (side: number): Attributes => ({ ...stroke(CONTRADICTION_COLOUR, side * 0.1), rx: 3 });
  const outline = (bounds: Rectangle, side = layout.cell): string => rectangle(bounds, style(side));
  const cross = (cell: number, reach: number): string => {
    const { x, y } = layout.centreOf(cell);
    const d = pathData`M${x - reach} ${y - reach}l${2 * reach} ${2 * reach}m0 ${-2 * reach}l${-2 * reach} ${2 * reach}`;
    return element('path', { d, ...stroke(CONTRADICTION_COLOUR, reach / 3) });
  };
  const drawn: string[] = [];
  if (cause.kind === 'no-place') drawn.push(layout.drawHouse(cause.house, 0, style(layout.cell)));
  if (cause.kind === 'no-candidate')
    drawn.push(outline(layout.cellBounds(cause.cell)), cross(cause.cell, layout.cell / 5));
  if (cause.kind === 'clash') drawn.push(...cause.cells.map((cell) => outline(layout.cellBounds(cell))));
  return {
    markup: group({ class: 'contradiction' }, drawn),
    legend: [{ label: 'contradiction', sample: (centre, side) => outline(square(centre, side * 0.8), side) }],
  };
}
