// Lines through the centres of cells. Each kind has SudokuPad's usual colour, and also a pattern or ends of its
// own, so that it can be told from the others without colour.
import type { RuleOf } from '../../../board/rule.js';
import { nearestTo } from '../../places.js';
import type { Canvas, Drawings } from '../canvas.js';
import {
  arrowHead,
  circle,
  diamond,
  middleOf,
  type PathStyle,
  type Point,
  polyline,
  type RuleColour,
  stepFrom,
} from '../shapes.js';

const WIDTH = 22;
const BULB = 37;
const THIN: PathStyle = { stroke: 'slate', width: 4 };

/** A broad line, perhaps with a `pattern` cut out of it. */
function drawBand(canvas: Canvas, points: Point[], stroke: RuleColour, pattern?: PathStyle): void {
  canvas.path('lines', polyline(points), { stroke, width: WIDTH });
  if (pattern) canvas.path('lines', polyline(points), { stroke: 'paper', ...pattern });
}

function band(stroke: RuleColour, pattern?: PathStyle) {
  return ({ cells }: { cells: readonly number[] }, canvas: Canvas): void =>
    drawBand(canvas, canvas.pointsOf(cells), stroke, pattern);
}

/** A line that stops at a shape in each of its end cells. The shapes are hollow, so that what is under them shows. */
function drawWithEnds(
  canvas: Canvas,
  cells: readonly number[],
  line: PathStyle,
  endAt: (centre: Point) => string,
): void {
  const points = canvas.pointsOf(cells);
  const last = cells.length - 1;
  for (const [end, next] of [
    [0, 1],
    [last, last - 1],
  ]) {
    const centre = canvas.centreOf(cells[end]);
    canvas.path('ends', endAt(centre), THIN);
    points[end] = stepFrom(centre, canvas.centreOf(cells[next]), BULB);
  }
  canvas.path('lines', polyline(points), { ...line, cap: 'butt' });
}

function drawArrow(rule: RuleOf<'arrow'>, canvas: Canvas): void {
  const { bulb, cells } = rule;
  const step = bulb[1] - bulb[0];
  const isInRow = step === 1 && (bulb[0] % canvas.size) + bulb.length <= canvas.size;
  const isPill = (isInRow || step === canvas.size) && bulb.every((cell, at) => cell === bulb[0] + at * step);
  const centres = bulb.map((cell) => canvas.centreOf(cell));
  const [first, last] = [centres[0], centres[centres.length - 1]];
  if (isPill) {
    const halfTurn = (to: Point): string => `A${BULB} ${BULB} 0 0 0 ${to.map(Math.round).join(' ')}`;
    const side = polyline([stepFrom(first, last, 0, BULB), stepFrom(last, first, 0, -BULB)]);
    const otherSide = polyline([stepFrom(first, last, 0, -BULB)]).replace('M', 'L');
    canvas.path(
      'ends',
      `${side}${halfTurn(stepFrom(last, first, 0, BULB))}${otherSide}${halfTurn(stepFrom(first, last, 0, BULB))}`,
      THIN,
    );
  } else {
    canvas.path('ends', centres.map((centre) => circle(centre, BULB)).join(''), THIN);
    if (bulb.length > 1) canvas.letteredLine(rule);
  }
  const start = nearestTo(cells[0], bulb, canvas.size);
  const points = canvas.pointsOf([start, ...cells], 'arrow');
  const [beforeTip, tip] = points.slice(-2);
  points[0] = stepFrom(canvas.centreOf(start), points[1], BULB);
  canvas.path('lines', polyline(points) + arrowHead(beforeTip, tip, 17), THIN);
}

function tagUnless(isUsual: boolean, cells: readonly number[], text: string, canvas: Canvas): void {
  if (!isUsual) canvas.tag(cells[0], 'bottom-left', text);
}

export const lineDrawings: Drawings<
  | 'thermo'
  | 'slow-thermo'
  | 'arrow'
  | 'double-arrow'
  | 'between'
  | 'lockout'
  | 'whisper'
  | 'renban'
  | 'nabner'
  | 'palindrome'
  | 'entropic'
  | 'modular'
  | 'zipper'
  | 'region-sum'
  | 'pair-table'
  | 'weighted-sum'
  | 'automaton'
> = {
  thermo({ cells }, canvas) {
    const points = canvas.pointsOf(cells, 'thermo');
    canvas.path('lines', polyline(points), { stroke: 'grey', width: 26 });
    canvas.path('lines', circle(canvas.centreOf(cells[0]), BULB), { fill: 'grey' });
  },
  'slow-thermo'({ cells }, canvas) {
    const points = canvas.pointsOf(cells, 'slow-thermo');
    canvas.path('lines', polyline(points), { stroke: 'lilac', width: 14 });
    canvas.path('lines', circle(canvas.centreOf(cells[0]), 32), {
      fill: 'paper',
      stroke: 'lilac',
      width: 11,
    });
  },
  arrow: drawArrow,
  'double-arrow': ({ cells }, canvas) =>
    drawWithEnds(canvas, cells, THIN, (centre) => circle(centre, BULB) + circle(centre, BULB - 8)),
  between: ({ cells }, canvas) =>
    drawWithEnds(canvas, cells, { stroke: 'grey', width: 12 }, (centre) => circle(centre, BULB)),
  lockout({ cells, gap }, canvas) {
    drawWithEnds(canvas, cells, { stroke: 'blue', width: 12 }, (centre) => diamond(centre, 45));
    tagUnless(gap === Math.floor(canvas.size / 2), cells, `≥${gap}`, canvas);
  },
  whisper(rule, canvas) {
    band('green')(rule, canvas);
    tagUnless(rule.gap === Math.ceil(canvas.size / 2), rule.cells, `≥${rule.gap}`, canvas);
  },
  renban: band('purple', { width: 9, dash: [0, 20] }),
  nabner: ({ cells }, canvas) =>
    canvas.path('lines', polyline(canvas.pointsOf(cells)), { stroke: 'yellow', width: WIDTH, dash: [0, 20] }),
  palindrome: band('grey', { width: 9 }),
  entropic: band('peach', { width: 6, dash: [22, 16] }),
  modular(rule, canvas) {
    band('teal', { width: WIDTH + 1, dash: [0, 21, 8, 21], cap: 'butt' })(rule, canvas);
    tagUnless(rule.modulus === 3, rule.cells, `÷${rule.modulus}`, canvas);
  },
  zipper({ cells }, canvas) {
    const points = canvas.pointsOf(cells);
    drawBand(canvas, points, 'lilac', { width: 14, dash: [4, 8], cap: 'butt' });
    const middle = middleOf(points.slice((points.length - 1) >> 1, (points.length >> 1) + 1));
    canvas.path('lines', circle(middle, 22), { fill: 'lilac' });
  },
  'region-sum': ({ cells }, canvas) =>
    canvas.path('lines', polyline(canvas.pointsOf(cells)), { stroke: 'blue', width: 11 }),
  'pair-table': (rule, canvas) => canvas.letteredLine(rule),
  'weighted-sum': (rule, canvas) => canvas.letteredLine(rule),
  automaton: (rule, canvas) => canvas.letteredLine(rule),
};
