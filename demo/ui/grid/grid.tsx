// The grid: cells that a screen reader can walk, under a drawing of the lines.
// biome-ignore-all lint/a11y/useSemanticElements: a table has no roving focus, so ARIA's grid pattern is used.
// biome-ignore-all lint/a11y/useFocusableInteractive: in that pattern the cells take the focus, not the rows.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isVariant } from '../../model/library.js';
import { valuesUpTo } from '../../model/symbols.js';
import { interruptTyping, write } from '../../state/input.js';
import { pen, selected } from '../../state/pens.js';
import { givens, scene, session } from '../../state/session.js';
import { followedCells, isZoomed } from '../../state/zoom.js';
import { showTool } from '../page/tool-in-view.js';
import { variantParts } from '../variant-parts.js';
import { onGridKey } from './grid-keys.js';
import { Overlay } from './overlay.js';
import { startPicking } from './picking.js';
import { useRows } from './rows.js';
import { scrollToCells } from './scroll-to-cells.js';

export function focusGrid(): void {
  document.querySelector<HTMLElement>(`[data-cell="${selected.value ?? 0}"]`)?.focus({ preventScroll: true });
}

export function Grid(): JSX.Element {
  const { size, symbols } = givens.value;
  const board = useRef<HTMLDivElement>(null);
  const followed = isZoomed.value ? followedCells.value : undefined;
  useLayoutEffect(() => {
    if (board.current && followed) scrollToCells(board.current, followed, size);
  }, [followed]);
  const parts = variantParts.value;
  const margin = parts?.drawing.value.margin;
  const classes = [
    'board',
    // A variant is never shown without its rules.
    !parts && isVariant(givens.value) && 'incomplete',
    pen.value === 'rule' && 'picking',
    margin && margin.top + margin.left > 0 && 'outside-clues',
    scene.value.contradiction && 'inverted',
    symbols === 'decimal' && size > 9 && 'two-digit',
    isZoomed.value && 'zoomed',
  ];
  const ruler = valuesUpTo(size).map((number) => <span key={number}>{number}</span>);
  return (
    <div
      ref={board}
      class={classes.filter(Boolean).join(' ')}
      style={{ '--size': size, ...marginStyle(size, margin) }}
    >
      <div class="frame">
        <div class="ruler columns" aria-hidden="true">
          {ruler}
        </div>
        <div class="ruler rows" aria-hidden="true">
          {ruler}
        </div>
        <div class="cells">
          {parts && <parts.RuleLayer layer="under" />}
          <Cells key={session.value} size={size} />
          <Overlay />
          {parts && <parts.RuleLayer layer="over" />}
        </div>
      </div>
    </div>
  );
}

/** The room for outside clues, as shares of the whole. It is evened out, so that the whole stays square. */
function marginStyle(
  size: number,
  { top, right, bottom, left } = { top: 0, right: 0, bottom: 0, left: 0 },
): Record<string, string> {
  const extra = Math.max(top + bottom, left + right);
  const share = (cells: number): string => String(cells / (size + extra));
  return {
    '--top': share(top),
    '--left': share(left),
    '--right': share(extra - left),
    '--bottom': share(extra - top),
  };
}

function Cells({ size }: { size: number }): JSX.Element {
  const { rows, isBehind } = useRows(size);
  return (
    <div
      role="grid"
      aria-label={`Sudoku, ${size} by ${size}`}
      aria-busy={isBehind}
      onFocusIn={select}
      onPointerDown={pen.value === 'rule' ? startPicking : undefined}
      onClick={onClick}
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

function onClick(event: MouseEvent): void {
  select(event);
  interruptTyping();
  const { value } = (event.target as HTMLElement).dataset;
  // A finger is too wide to pick a candidate, so a tap only selects.
  const isMouse = matchMedia('(hover: hover)').matches && (event as PointerEvent).pointerType !== 'touch';
  if (value && pen.value === 'assume' && isMouse) write(Number(value));
  else showTool('keypad');
}

function onKeyDown(event: KeyboardEvent): void {
  if (!onGridKey(event, selected.value ?? 0)) return;
  event.preventDefault();
  focusGrid();
}
