// Clues outside the grid.
import type { RuleOf } from '../../../board/rule.js';
import { outsideClueOf } from '../../places.js';
import type { Canvas, Drawings } from '../canvas.js';
import { arrowHead, CELL, circle, type Point, polyline, rectangle, stepFrom } from '../shapes.js';

type OutsideRule = RuleOf<'little-killer' | 'sandwich' | 'x-sum' | 'skyscraper'>;

/** Draws the number, further out if its place is taken, and then calls `decorate`. */
function drawClue(rule: OutsideRule, canvas: Canvas, decorate?: (at: Point, step: number[]) => void): void {
  const { size, margin } = canvas;
  const clue = outsideClueOf(rule.cells, size, rule.kind === 'little-killer');
  if (!clue) {
    canvas.letteredLine(rule);
    return;
  }
  let { row, column } = clue;
  while (canvas.claim(`outside ${row} ${column}`) > 0)
    [row, column] = [row - clue.step[0], column - clue.step[1]];
  margin.top = Math.max(margin.top, -row);
  margin.left = Math.max(margin.left, -column);
  margin.bottom = Math.max(margin.bottom, row + 1 - size);
  margin.right = Math.max(margin.right, column + 1 - size);
  const at: Point = [(column + 0.5) * CELL, (row + 0.5) * CELL];
  const text = `${'sum' in rule ? rule.sum : rule.count}`;
  decorate?.(at, clue.step);
  canvas.text(text, at, text.length > 2 ? 31 : 40);
}

export const outsideDrawings: Drawings<OutsideRule['kind']> = {
  'little-killer': (rule, canvas) =>
    drawClue(rule, canvas, (at, [down, across]) => {
      const towards: Point = [at[0] + across, at[1] + down];
      const [tail, tip] = [stepFrom(at, towards, 33), stepFrom(at, towards, 62)];
      canvas.path('marks', polyline([tail, tip]) + arrowHead(tail, tip, 11), { stroke: 'ink', width: 3 });
    }),
  sandwich: (rule, canvas) => drawClue(rule, canvas),
  'x-sum': (rule, canvas) =>
    drawClue(rule, canvas, (at) => canvas.path('marks', circle(at, 35), { stroke: 'ink', width: 2.5 })),
  skyscraper: (rule, canvas) =>
    drawClue(rule, canvas, (at) => canvas.path('marks', rectangle(at, 60), { stroke: 'ink', width: 2.5 })),
};
