// With the Rules pen, a press picks a cell or lets it go, and a drag picks each cell that it passes through.
import { givens } from '../../state/session.js';
import { extendPicked, togglePicked } from '../../state/setting.js';

/** A drag enters a cell only this near its centre, in cells, so that it can go diagonally. */
const REACH = 0.42;

export function startPicking(down: PointerEvent): void {
  if (down.button !== 0) return;
  const grid = down.currentTarget as HTMLElement;
  const { size } = givens.value;
  const cellAt = ({ clientX, clientY }: PointerEvent, reach: number): number | undefined => {
    const { left, top, width } = grid.getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top].map((offset) => (offset * size) / width);
    const isInside = Math.min(x, y) >= 0 && Math.max(x, y) < size;
    const isNear = Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) <= reach;
    return isInside && isNear ? Math.floor(y) * size + Math.floor(x) : undefined;
  };
  const first = cellAt(down, 1);
  if (first === undefined) return;
  let last = first;
  let hasMoved = false;
  const drag = new AbortController();
  const on = (
    type: 'pointermove' | 'pointerup' | 'pointercancel',
    listener: (event: PointerEvent) => void,
  ): void => addEventListener(type, listener, { signal: drag.signal });
  on('pointermove', (move) => {
    const cell = cellAt(move, REACH);
    if (cell === undefined || cell === last) return;
    for (const next of cellsOnTheWay(last, cell, size)) {
      extendPicked(last, next);
      last = next;
    }
    hasMoved = true;
  });
  on('pointerup', () => {
    if (!hasMoved) togglePicked(first);
    drag.abort();
  });
  on('pointercancel', () => drag.abort());
}

/** A fast drag reports only some of the cells that it crosses. */
function cellsOnTheWay(from: number, to: number, size: number): number[] {
  const [rows, columns] = [Math.floor(to / size) - Math.floor(from / size), (to % size) - (from % size)];
  const steps = Math.max(Math.abs(rows), Math.abs(columns));
  return Array.from({ length: steps }, (_, index) => {
    const share = (index + 1) / steps;
    return from + Math.round(rows * share) * size + Math.round(columns * share);
  });
}
