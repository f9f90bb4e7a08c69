// What the keypad shows with the Rules pen.
import { cellName } from 'dancing-grid/position';
import type { JSX } from 'preact';
import { givens } from '../state/session.js';
import { picked } from '../state/setting.js';
import { Button } from '../ui/controls.js';
import { RuleList } from './rules-panel.js';
import { addRule, clearDraft, clue, rulesOnSelected, tool } from './setter.js';
import { TOOLS } from './tools.js';

const GROUPS = [...new Set(TOOLS.map(({ group }) => group))];

export function SetTools(): JSX.Element {
  const { name, prompt, clue: wanted } = tool.value;
  const names = picked.value.map((cell) => cellName(cell, givens.value.size));
  return (
    <div class="set-tools">
      <div class="row">
        <select
          aria-label="Kind of rule"
          value={name}
          onChange={({ currentTarget }) =>
            (tool.value = TOOLS.find((each) => each.name === currentTarget.value) ?? TOOLS[0])
          }
        >
          {GROUPS.map((group) => (
            <optgroup key={group} label={group}>
              {TOOLS.filter((each) => each.group === group).map((each) => (
                <option key={each.name}>{each.name}</option>
              ))}
            </optgroup>
          ))}
        </select>
        {wanted && (
          <input
            type="text"
            class="number"
            inputMode={wanted.type === 'number' || givens.value.size <= 9 ? 'numeric' : 'text'}
            aria-label={wanted.name}
            placeholder={wanted.name}
            value={clue.value}
            onInput={({ currentTarget }) => (clue.value = currentTarget.value)}
            onKeyDown={({ key }) => key === 'Enter' && addRule()}
          />
        )}
        <Button class="primary" onClick={addRule}>
          Add
        </Button>
      </div>
      <div class="row">
        <p class="quiet" role="status">
          {names.length > 0 ? `Selected: ${names.join(', ')}` : prompt}
        </p>
        {names.length > 0 && (
          <Button class="plain" onClick={clearDraft}>
            Clear
          </Button>
        )}
      </div>
    </div>
  );
}

export function SelectedRules(): JSX.Element {
  return <RuleList indexes={rulesOnSelected.value} />;
}
