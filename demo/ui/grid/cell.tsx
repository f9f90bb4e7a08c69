// biome-ignore-all lint/a11y/useSemanticElements: a table has no roving focus, so ARIA's grid pattern is used.
import type { JSX } from 'preact';
import type { Look } from '../../model/looks.js';
import { slotOf } from '../../model/small-digits.js';
import { givens } from '../../state/session.js';

/** How a cell stands to the selection: it is selected, it has the same digit, or it takes the focus until one is. */
export type Standing = 'selected' | 'twin' | 'entrance' | '';

/** A plain function with no listeners, since 625 components would take a 25×25 too long to open. */
export function drawCell(cell: number, look: Look, standing: Standing): JSX.Element {
  const { symbol, role, small, flag = '', badge, isToCompare, label } = look;
  return (
    <div
      role="gridcell"
      class={`cell ${flag} ${standing} ${isToCompare ? 'to-compare' : ''}`}
      data-cell={cell}
      aria-label={label}
      aria-selected={standing === 'selected'}
      tabIndex={standing === 'selected' || standing === 'entrance' ? 0 : -1}
    >
      {role && <span class={`digit ${role}`}>{symbol}</span>}
      {small.map(({ value, symbol, state, isNoted, part }) => {
        const { x, y, side } = slotOf(value, small, givens.value);
        const classes = [
          'note',
          state === 'possible' ? part : 'out',
          isNoted && 'own',
          symbol.length > 1 && 'long',
        ];
        return (
          <span
            key={value}
            class={classes.filter(Boolean).join(' ')}
            style={`--x:${x};--y:${y};--side:${side}`}
            data-value={value}
          >
            {`${symbol} `}
          </span>
        );
      })}
      {badge && <span class="badge" data-symbol={badge} />}
    </div>
  );
}
