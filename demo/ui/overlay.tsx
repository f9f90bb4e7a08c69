// What is drawn across cells. Its unit is the side of one cell.
import type { Board } from 'dancing-grid';
import type { CandidateGroup, Contradiction, Link } from 'dancing-grid/assist';
import type { JSX } from 'preact';
import { type Area, areaOfCell, areaOfHouse } from '../model/areas.js';
import { type Slot, slotOf } from '../model/looks.js';
import { looks } from '../state/drawing.js';
import { hint } from '../state/hints.js';
import { givens, scene } from '../state/session.js';

export function Overlay(): JSX.Element {
  const board = givens.value;
  const { size, box } = board;
  const { contradiction } = scene.value;
  const houses = hint.result?.houses.map((house) => areaOfHouse(house, board));
  return (
    <svg class="overlay" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      <path class="thin" d={lines(size, 1, 1)} />
      <path class="thick" d={`${lines(size, box.rows, box.columns)}M0 0H${size}V${size}H0z`} />
      {houses && <path class="house" d={outlines(houses)} />}
      {contradiction && <path class="cause" d={outlines(causeOf(contradiction, board))} />}
      {hint.result?.step?.links.map(arrow)}
    </svg>
  );
}

function lines(size: number, rowsApart: number, columnsApart: number): string {
  let path = '';
  for (let row = rowsApart; row < size; row += rowsApart) path += `M0 ${row}h${size}`;
  for (let column = columnsApart; column < size; column += columnsApart) path += `M${column} 0v${size}`;
  return path;
}

function outlines(areas: Area[]): string {
  return areas
    .map(({ row, column, rows, columns }) => `M${column} ${row}h${columns}v${rows}h${-columns}z`)
    .join('');
}

function causeOf(contradiction: Contradiction, board: Board): Area[] {
  if (contradiction.kind === 'no-place') return [areaOfHouse(contradiction.house, board)];
  const cells = contradiction.kind === 'clash' ? contradiction.cells : [contradiction.cell];
  return cells.map((cell) => areaOfCell(cell, board));
}

function slotsOf({ cells, value }: CandidateGroup): Slot[] {
  return cells.map((cell) => {
    const { row, column } = areaOfCell(cell, givens.value);
    const { x, y, side } = slotOf(value, looks.value[cell].notes, givens.value.size);
    return { x: column + x, y: row + y, side };
  });
}

type Point = Pick<Slot, 'x' | 'y'>;

function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/** From the rim of one candidate to the rim of the next, bowed so that it misses those in line with them. */
function arrow({ from, to, strong }: Link): JSX.Element | null {
  const pairs = slotsOf(from).flatMap((start) => slotsOf(to).map((end) => ({ start, end })));
  const [{ start, end }] = pairs.sort((a, b) => distance(a.start, a.end) - distance(b.start, b.end));
  const length = distance(start, end);
  if (length === 0) return null;
  const bow = Math.min(0.6, Math.max(0.4, length * 0.14)) / length;
  const bend = {
    x: (start.x + end.x) / 2 + (end.y - start.y) * bow,
    y: (start.y + end.y) / 2 - (end.x - start.x) * bow,
  };
  const [tail, tip] = [start, end].map((slot): Point => {
    const share = slot.side / 2 / distance(slot, bend);
    return { x: slot.x + (bend.x - slot.x) * share, y: slot.y + (bend.y - slot.y) * share };
  });
  const degrees = (Math.atan2(tip.y - bend.y, tip.x - bend.x) * 180) / Math.PI;
  return (
    <g class={strong ? 'link' : 'link weak'}>
      <path d={`M${tail.x} ${tail.y}Q${bend.x} ${bend.y} ${tip.x} ${tip.y}`} />
      <polygon
        points="0,0 -.13,.06 -.13,-.06"
        transform={`translate(${tip.x} ${tip.y}) rotate(${degrees})`}
      />
    </g>
  );
}
