import { symbolOf } from 'dancing-grid/position';
import type { JSX } from 'preact';
import { valuesUpTo } from '../model/symbols.js';
import { chosenPen, notes, type Pen, pen, pens, selected, write } from '../state/input.js';
import { givens, notice } from '../state/session.js';
import { Button, Icon } from './controls.js';

const PEN_NAMES: Record<Pen, string> = { given: 'Givens', entry: 'Digits', mark: 'Pencil', assume: 'Assume' };

/** More keys in a row would be too narrow for a finger. */
const MAX_COLUMNS = 10;

export function Keypad(): JSX.Element {
  const { size } = givens.value;
  const noted = notes.value[selected.value ?? -1] ?? [];
  const keys = size + 1;
  return (
    <section class="keypad" aria-label="Keypad">
      <div class="pens" role="radiogroup" aria-label="Pen">
        {pens.value.map((name) => (
          <label key={name}>
            <input
              type="radio"
              name="pen"
              checked={name === pen.value}
              onChange={() => (chosenPen.value = name)}
            />
            {PEN_NAMES[name]}
          </label>
        ))}
      </div>
      <div class="digits" style={{ '--columns': Math.ceil(keys / Math.ceil(keys / MAX_COLUMNS)) }}>
        {valuesUpTo(size).map((value) => (
          <Button
            key={value}
            class={noted.includes(value) ? 'noted' : undefined}
            onClick={() => write(value)}
          >
            {symbolOf(value, givens.value)}
          </Button>
        ))}
        <Button label="Erase" onClick={() => write(0)}>
          <Icon name="erase" />
        </Button>
      </div>
      <p class="notice" role="status">
        {notice.value}
      </p>
    </section>
  );
}
