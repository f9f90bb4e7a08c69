import { symbolOf } from 'dancing-grid/position';
import type { JSX } from 'preact';
import { valuesUpTo } from '../../model/symbols.js';
import type { Pen } from '../../model/typing.js';
import { smallDigits } from '../../state/drawing.js';
import { write } from '../../state/input.js';
import { chosenPen, pen, pens, selected } from '../../state/pens.js';
import { givens } from '../../state/session.js';
import { isSetting } from '../../state/setting.js';
import { Button } from '../controls.js';
import { Caption, Icon } from '../icon.js';
import { variantParts } from '../variant-parts.js';
import { SetStatus } from './set-status.js';

const PEN_NAMES: Record<Pen, string> = {
  given: 'Givens',
  entry: 'Digits',
  note: 'Pencil',
  strike: 'Strike',
  assume: 'Assume',
  rule: 'Rules',
};

/** More keys in a row would be too narrow for a finger. */
const MAX_COLUMNS = 10;

export function Keypad(): JSX.Element {
  const parts = variantParts.value;
  return (
    <section id="keypad" aria-label="Keypad">
      <div class="pens" role="radiogroup" aria-label="Pen">
        {pens.value.map((name) => (
          <label key={name} title={PEN_NAMES[name]}>
            <input
              type="radio"
              name="pen"
              checked={name === pen.value}
              onChange={() => (chosenPen.value = name)}
            />
            <Caption icon={name}>{PEN_NAMES[name]}</Caption>
          </label>
        ))}
      </div>
      {pen.value === 'rule' ? parts && <parts.SetTools /> : <Digits />}
      {isSetting.value && <SetStatus />}
      {pen.value === 'rule' && parts && <parts.SelectedRules />}
    </section>
  );
}

function Digits(): JSX.Element {
  const { size } = givens.value;
  const lit = (smallDigits.value[selected.value ?? -1] ?? [])
    .filter(({ isNoted, state }) => (pen.value === 'note' ? isNoted : state === 'possible'))
    .map(({ value }) => value);
  const keys = size + 1;
  return (
    <div class="digits" style={{ '--columns': Math.ceil(keys / Math.ceil(keys / MAX_COLUMNS)) }}>
      {valuesUpTo(size).map((value) => (
        <Button
          repeats
          key={value}
          class={lit.includes(value) ? 'noted' : undefined}
          onClick={() => write(value)}
        >
          {symbolOf(value, givens.value)}
        </Button>
      ))}
      <Button label="Erase" onClick={() => write(0)}>
        <Icon name="erase" />
      </Button>
    </div>
  );
}
