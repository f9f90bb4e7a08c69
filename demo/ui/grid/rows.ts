import type { JSX } from 'preact';
import { useEffect, useMemo, useReducer } from 'preact/hooks';
import { looks } from '../../state/drawing.js';
import { selected } from '../../state/pens.js';
import { drawCell, type Standing } from './cell.js';

/** Cells and notes to draw in one frame. A 25×25 with its candidates has over ten times as many. */
const BUDGET = 200;

interface Drawn {
  key: string;
  element: JSX.Element;
}

function standingOf(cell: number): Standing {
  if (selected.value === undefined) return cell === 0 ? 'entrance' : '';
  if (cell === selected.value) return 'selected';
  const { symbol } = looks.value[cell];
  return symbol && symbol === looks.value[selected.value].symbol ? 'twin' : '';
}

/**
 * The cells of each row. A cell that looks as it did is the same element as before, which Preact skips. Rows
 * past the budget wait for the next frame, so that no change to a large grid holds up the page.
 */
export function useRows(size: number): { rows: JSX.Element[][]; isBehind: boolean } {
  const drawn = useMemo(() => Array.from({ length: size }, (): Drawn[] => []), [size]);
  const [, drawMore] = useReducer<number, void>((frames) => frames + 1, 0);
  const selectedRow = Math.floor((selected.value ?? 0) / size);
  let budget = BUDGET;
  let isBehind = false;
  for (const [row, cells] of drawn.entries()) {
    if (budget < 0 && row !== selectedRow) {
      isBehind = true;
      continue;
    }
    for (let column = 0; column < size; column++) {
      const cell = row * size + column;
      const look = looks.value[cell];
      const standing = standingOf(cell);
      const key = standing + JSON.stringify(look);
      if (cells[column]?.key === key) continue;
      cells[column] = { key, element: drawCell(cell, look, standing) };
      budget -= 1 + look.small.length;
    }
  }
  useEffect(() => {
    if (isBehind) drawMore();
  });
  return { rows: drawn.map((cells) => cells.map(({ element }) => element)), isBehind };
}
