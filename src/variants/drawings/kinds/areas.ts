// Rules that are drawn on cells: cages, shading and small labels.
import { symbolOf } from '../../../board/symbols.js';
import { wrapped } from '../../../core/english.js';
import { extraHousesOf, regionCellsOf } from '../../houses.js';
import { columnOf, rowOf } from '../../places.js';
import { parityOf } from '../../rules/kinds/cells.js';
import type { Canvas, Drawings } from '../canvas.js';
import { outlineOf } from '../outlines.js';
import { CELL, circle, polyline, rectangle } from '../shapes.js';

function shade(canvas: Canvas, cells: readonly number[]): void {
  canvas.path('shading', outlineOf(cells, canvas.size, 0), { fill: 'shade' });
}

/** Along the foot of the cell, which leaves room for its digit. */
function drawGivenMarks(canvas: Canvas, cell: number, values: readonly number[]): void {
  const symbols = [...new Set(values)].sort((a, b) => a - b).map((value) => symbolOf(value, canvas.board));
  const text = symbols.join(symbols.some((symbol) => symbol.length > 1) ? ' ' : '') || '∅';
  const size = Math.min(24, Math.round(140 / Math.min(text.length, 9)));
  const [x, y] = canvas.centreOf(cell);
  for (const line of wrapped(text, 9).reverse()) {
    canvas.text(line, [x, y + CELL / 2 - 14 - canvas.claim(`marks ${cell}`, size)], size);
  }
}

export const areaDrawings: Drawings<
  'values' | 'different' | 'diagonal' | 'windoku' | 'cage' | 'sum' | 'clone' | 'index'
> = {
  values({ cell, values }, canvas) {
    const parity = parityOf(values, canvas.size);
    const centre = canvas.centreOf(cell);
    if (!parity) drawGivenMarks(canvas, cell, values);
    else
      canvas.path('lines', parity === 'odd' ? circle(centre, 37) : rectangle(centre, 70), { fill: 'grey' });
  },
  different({ cells }, canvas) {
    shade(canvas, cells);
    canvas.cage(cells, { stroke: 'slate', width: 2 });
  },
  diagonal({ direction }, canvas) {
    const side = canvas.size * CELL;
    const left = direction === 'falling' ? 0 : side;
    canvas.path(
      'lines',
      polyline([
        [0, left],
        [side, side - left],
      ]),
      { stroke: 'blue', width: 5 },
    );
  },
  windoku(rule, canvas) {
    for (const { cells } of extraHousesOf(rule, canvas.board)) shade(canvas, cells);
  },
  cage: ({ cells, sum }, canvas) =>
    canvas.cage(cells, { stroke: 'ink', width: 2, dash: [8, 6], cap: 'butt' }, `${sum ?? ''}`),
  sum(rule, canvas) {
    if (new Set(rule.cells).size < rule.cells.length) canvas.letteredLine(rule);
    else canvas.cage(rule.cells, { stroke: 'ink', width: 3.5, dash: [0, 8] }, `Σ${rule.sum}`);
  },
  clone({ cells, twins }, canvas) {
    const isFirst = (cell: number): boolean => canvas.claim(`clone ${cell}`) === 0;
    const unlabelled = [...cells, ...twins].filter(isFirst);
    shade(canvas, unlabelled);
    for (const cell of unlabelled) canvas.tag(cell, 'top-right', canvas.cloneLetter(cell), 'shade');
  },
  index(rule, canvas) {
    const { cell, cells, value } = rule;
    const region = regionCellsOf(canvas.board).find((members) => members.includes(cell));
    const houses = { '↔': rowOf(cell, canvas.size), '↕': columnOf(cell, canvas.size), '□': region };
    const [sign = ''] = Object.entries(houses).find(([, house]) => `${house}` === `${cells}`) ?? [];
    canvas.path('shading', rectangle(canvas.centreOf(cell), CELL), { fill: 'rose' });
    canvas.tag(cell, 'top-right', sign + symbolOf(value, canvas.board), 'rose');
    if (!sign) canvas.letteredLine(rule);
  },
};
