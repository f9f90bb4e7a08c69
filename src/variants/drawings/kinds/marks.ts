// Small marks on the borders and corners of cells.
import { symbolOf } from '../../../board/symbols.js';
import type { Canvas, Drawings } from '../canvas.js';
import { arrowHead, circle, middleOf, type Point, stepFrom } from '../shapes.js';

/** The fill is the same in the dark as in the light, since the rule is named for it. */
function drawDot(canvas: Canvas, cells: readonly number[], fill: 'white' | 'black', number?: number): void {
  const at = canvas.between(cells);
  canvas.path('marks', circle(at, number === undefined ? 12 : 16), { fill, stroke: 'ink', width: 2.5 });
  if (number !== undefined) canvas.text(`${number}`, at, 22, fill === 'white' ? 'black' : 'white');
}

export const markDrawings: Drawings<'greater' | 'white-dot' | 'black-dot' | 'xv' | 'quadruple'> = {
  greater({ cells }, canvas) {
    const at = canvas.between(cells);
    const [from, to] = cells.map((cell) => canvas.centreOf(cell));
    const behind: Point = [at[0] + from[0] - to[0], at[1] + from[1] - to[1]];
    const sign = arrowHead(behind, stepFrom(at, behind, -8), 16);
    canvas.path('marks', circle(at, 14), { fill: 'paper' });
    canvas.path('marks', sign, { stroke: 'ink', width: 4 });
  },
  'white-dot': ({ cells, difference }, canvas) =>
    drawDot(canvas, cells, 'white', difference === 1 ? undefined : difference),
  'black-dot': ({ cells, ratio }, canvas) => drawDot(canvas, cells, 'black', ratio === 2 ? undefined : ratio),
  xv({ cells, sum }, canvas) {
    const at = canvas.between(cells);
    canvas.path('marks', circle(at, 16), { fill: 'paper' });
    canvas.text(sum === 10 ? 'X' : 'V', at, 32);
  },
  quadruple(rule, canvas) {
    const { cells, values } = rule;
    const { size } = canvas;
    const first = Math.min(...cells);
    const isSquare =
      first % size < size - 1 && [1, size, size + 1].every((step) => cells.includes(first + step));
    if (!isSquare || canvas.claim(`corner ${first}`) > 0) return canvas.letteredLine(rule);
    const [x, y] = middleOf(cells.map((cell) => canvas.centreOf(cell)));
    const symbols = values.map((value) => symbolOf(value, canvas.board));
    const lines = [symbols.slice(0, 2), symbols.slice(2)].map((line) => line.join(' ')).filter(Boolean);
    const fontSize = lines.some((line) => line.length > 3) ? 17 : 22;
    canvas.path('marks', circle([x, y], 29), { fill: 'paper', stroke: 'ink', width: 2.5 });
    lines.forEach(
      (line, index) => void canvas.text(line, [x, y + (index - (lines.length - 1) / 2) * fontSize], fontSize),
    );
  },
};
