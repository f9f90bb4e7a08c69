// What is drawn across cells. Its unit is the side of one cell.
import type { Board } from 'dancing-grid';
import type { CandidateGroup, Link } from 'dancing-grid/assist';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { areaOf, borderOf } from '../../model/borders.js';
import { type Slot, slotOf } from '../../model/small-digits.js';
import { valuesUpTo } from '../../model/symbols.js';
import { arrows, looks } from '../../state/drawing.js';
import { hint } from '../../state/hints.js';
import { givens, scene } from '../../state/session.js';
import { picked } from '../../state/setting.js';
import { cellsOfContradiction, cellsOfHouse } from '../../state/zoom.js';

export function Overlay(): JSX.Element {
  const board = givens.value;
  const { size } = board;
  const { contradiction } = scene.value;
  const { current, earlier } = arrows.value;
  const thick = useMemo(() => regionBorders(board), [board]);
  const thin = valuesUpTo(size - 1).map((line) => `M0 ${line}h${size}M${line} 0v${size}`);
  const outline = (name: string, cells: readonly number[]): JSX.Element => (
    <g class={name}>
      <path class="area" d={areaOf(cells, size)} />
      <path class="border" d={borderOf(cells, size)} />
    </g>
  );
  return (
    <svg class="overlay" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      <path class="thin" d={thin.join('')} />
      <path class="thick" d={`${thick}M0 0H${size}V${size}H0z`} />
      {hint.result?.houses.map((house) => outline('house', cellsOfHouse(house, board)))}
      {contradiction && outline('cause', cellsOfContradiction(contradiction, board))}
      {picked.value.length > 0 && outline('picked', picked.value)}
      <g class="picked">
        {picked.value.map((cell, index) => (
          <text key={cell} x={(cell % size) + 0.94} y={Math.floor(cell / size) + 0.92}>
            {index + 1}
          </text>
        ))}
      </g>
      <g class="earlier-links">{earlier?.map(arrow)}</g>
      <g class="links">{current.map(arrow)}</g>
    </svg>
  );
}

/** Of the boxes, or of a jigsaw's regions. A Latin square has neither. */
function regionBorders(board: Board): string {
  if (board.regions === null) return '';
  const { size } = board;
  return valuesUpTo(size)
    .map((number) => borderOf(cellsOfHouse({ kind: 'box', index: number - 1 }, board), size))
    .join('');
}

function slotsOf({ cells, value }: CandidateGroup): Slot[] {
  return cells.map((cell) => {
    const { size } = givens.value;
    const { x, y, side } = slotOf(value, looks.value[cell].small, givens.value);
    return { x: (cell % size) + x, y: Math.floor(cell / size) + y, side };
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
