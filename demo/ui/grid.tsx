// The grid: cells that a screen reader can walk, under a drawing of the lines.
// biome-ignore-all lint/a11y/useSemanticElements: a table has no roving focus, so ARIA's grid pattern is used.
// biome-ignore-all lint/a11y/useFocusableInteractive: in that pattern the cells take the focus, not the rows.
import { signal, useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { type Look, slotOf } from '../model/looks.js';
import { symbolOf, valuesUpTo } from '../model/symbols.js';
import { looks } from '../state/drawing.js';
import { pen, selected, write } from '../state/input.js';
import { givens, scene } from '../state/session.js';
import { applyRepair } from '../state/verdict.js';
import { onGridKey } from './grid-keys.js';
import { Overlay } from './overlay.js';
import { repairName } from './verdict.js';

export const isZoomed = signal(false);

export function focusGrid(options?: FocusOptions): void {
  document.querySelectorAll<HTMLElement>('.cell')[selected.value ?? 0]?.focus(options);
}

export function Grid(): JSX.Element {
  const { size, symbols } = givens.value;
  const numbers = valuesUpTo(size);
  const classes = [
    'board',
    scene.value.contradiction && 'inverted',
    symbols === 'decimal' && size > 9 && 'two-digit',
    isZoomed.value && size > 9 && 'zoomed',
  ];
  const ruler = numbers.map((number) => <span key={number}>{number}</span>);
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
          <div role="grid" aria-label={`Sudoku, ${size} by ${size}`} key={size}>
            {numbers.map((_, row) => (
              <div role="row" key={row}>
                {looks.value.slice(row * size, (row + 1) * size).map((look, column) => (
                  <Cell key={column} cell={row * size + column} look={look} size={size} />
                ))}
              </div>
            ))}
          </div>
          <Overlay />
        </div>
      </div>
    </div>
  );
}

function onKeyDown(event: KeyboardEvent, cell: number): void {
  // A cell keeps the focus when a new puzzle clears the selection.
  selected.value = cell;
  if (!onGridKey(event, cell)) return;
  event.preventDefault();
  focusGrid();
}

function Cell({ cell, look, size }: { cell: number; look: Look; size: number }): JSX.Element {
  const { symbol, role, notes, flag = '', repair, label } = look;
  // Computed, so that a move renders the few cells that it changes and not all 625.
  const isSelected = useComputed(() => selected.value === cell).value;
  const isTabStop = useComputed(() => (selected.value ?? 0) === cell).value;
  const selectedSymbol = (): string | undefined => looks.value[selected.value ?? -1]?.symbol;
  const isTwin = useComputed(
    () => !!selectedSymbol() && selectedSymbol() === looks.value[cell]?.symbol,
  ).value;
  // A finger is too wide to pick a candidate. It has the keypad.
  const pick = (event: PointerEvent, value: number): void => {
    if (pen.value === 'assume' && event.pointerType === 'mouse') write(value);
  };
  return (
    <div
      role="gridcell"
      class={`cell ${flag} ${isTwin ? 'twin' : ''}`}
      aria-label={label}
      aria-selected={isSelected}
      tabIndex={isTabStop ? 0 : -1}
      onFocus={() => (selected.value = cell)}
      onPointerDown={() => (selected.value = cell)}
      onKeyDown={(event) => onKeyDown(event, cell)}
    >
      {role && <span class={`digit ${role}`}>{symbol}</span>}
      {notes.map(({ value, symbol, part = '' }) => {
        const { x, y, side } = slotOf(value, notes, size);
        return (
          <span
            key={value}
            class={`note ${part} ${symbol.length > 1 ? 'long' : ''}`}
            style={`--x:${x};--y:${y};--side:${side}`}
            onPointerUp={(event) => pick(event, value)}
          >
            {`${symbol} `}
          </span>
        );
      })}
      {repair && (
        <button
          type="button"
          class="badge"
          tabIndex={-1}
          title={repairName(repair)}
          aria-hidden="true"
          data-symbol={repair.to ? symbolOf(repair.to, givens.value) : '×'}
          onClick={() => applyRepair(repair)}
        />
      )}
    </div>
  );
}
