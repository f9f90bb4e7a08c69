// biome-ignore-all lint/a11y/useSemanticElements: a table has no roving focus, so ARIA's grid pattern is used.

import { symbolOf } from 'dancing-grid/position';
import type { JSX } from 'preact';
import { type Look, slotOf } from '../model/looks.js';
import { givens } from '../state/session.js';
import { applyRepair } from '../state/verdict.js';
import { repairName } from './verdict.js';

/** How a cell stands to the selection: it is selected, it has the same digit, or it takes the focus until one is. */
export type Standing = 'selected' | 'twin' | 'entrance' | '';

/** A plain function with no listeners, since 625 components would take a 25×25 too long to open. */
export function drawCell(cell: number, look: Look, standing: Standing): JSX.Element {
  const { symbol, role, notes, flag = '', repair, label } = look;
  const board = givens.value;
  return (
    <div
      role="gridcell"
      class={`cell ${flag} ${standing}`}
      data-cell={cell}
      aria-label={label}
      aria-selected={standing === 'selected'}
      tabIndex={standing === 'selected' || standing === 'entrance' ? 0 : -1}
    >
      {role && <span class={`digit ${role}`}>{symbol}</span>}
      {notes.map(({ value, symbol, part = '' }) => {
        const { x, y, side } = slotOf(value, notes, board.size);
        return (
          <span
            key={value}
            class={`note ${part} ${symbol.length > 1 ? 'long' : ''}`}
            style={`--x:${x};--y:${y};--side:${side}`}
            data-value={value}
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
          data-symbol={repair.to ? symbolOf(repair.to, board) : '×'}
          onClick={() => applyRepair(repair)}
        />
      )}
    </div>
  );
}
