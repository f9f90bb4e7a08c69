// The grid: cells that a screen reader can walk, under a drawing of the lines.
// biome-ignore-all lint/a11y/useSemanticElements: a table has no roving focus, so ARIA's grid pattern is used.
// biome-ignore-all lint/a11y/useFocusableInteractive: in that pattern the cells take the focus, not the rows.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { valuesUpTo } from '../model/symbols.js';
import { pen, selected, write } from '../state/input.js';
import { givens, scene, slot } from '../state/session.js';
import { onGridKey } from './grid-keys.js';
import { Overlay } from './overlay.js';
import { useRows } from './rows.js';

export const isZoomed = signal(false);

export function focusGrid(options?: FocusOptions): void {
  document.querySelector<HTMLElement>(`[data-cell="${selected.value ?? 0}"]`)?.focus(options);
}

export function Grid(): JSX.Element {
  const { size, symbols } = givens.value;
  const classes = [
    'board',
    scene.value.contradiction && 'inverted',
    symbols === 'decimal' && size > 9 && 'two-digit',
    isZoomed.value && size > 9 && 'zoomed',
  ];
  const ruler = valuesUpTo(size).map((number) => <span key={number}>{number}</span>);
  return (
    <div class={classes.filter(Boolean).join(' ')} style={{ '--size': size }}>
      <div class="frame">
        <div class="ruler columns" aria-hidden="true">
          {ruler}
        </div>
        <div class="ruler rows" aria-hidden="true">
          {ruler}
        </div>
        <div class="cells">
          <Cells key={slot.value} size={size} />
          <Overlay />
        </div>
      </div>
    </div>
  );
}

function Cells({ size }: { size: number }): JSX.Element {
  const { rows, isBehind } = useRows(size);
  return (
    <div
      role="grid"
      aria-label={`Sudoku, ${size} by ${size}`}
      aria-busy={isBehind}
      onFocusIn={select}
      onPointerDown={onPointerDown}
      onKeyDown={onKeyDown}
    >
      {rows.map((cells, row) => (
        <div role="row" key={row}>
          {cells}
        </div>
      ))}
    </div>
  );
}

function select({ target }: Event): void {
  const cell = (target as Element).closest<HTMLElement>('[data-cell]')?.dataset.cell;
  // For an instant after a new puzzle opens, the cells on the page are still those of the last.
  if (cell && Number(cell) < givens.value.cells.length) selected.value = Number(cell);
}

function onPointerDown(event: PointerEvent): void {
  select(event);
  const { value } = (event.target as HTMLElement).dataset;
  // A finger is too wide to pick a candidate. It has the keypad.
  if (value && pen.value === 'assume' && event.pointerType === 'mouse' && event.button === 0)
    write(Number(value));
}

function onKeyDown(event: KeyboardEvent): void {
  if (!onGridKey(event, selected.value ?? 0)) return;
  event.preventDefault();
  focusGrid();
}
