// Ways to look at the grid, and its keys.
import type { Symbols } from 'dancing-grid';
import type { JSX } from 'preact';
import { entriesToGivens, strikesToRules } from '../../model/edits.js';
import { symbolChoices } from '../../model/symbols.js';
import { wantsCandidates } from '../../state/pens.js';
import { edit, givens, work } from '../../state/session.js';
import { isSetting } from '../../state/setting.js';
import { result } from '../../state/verdict.js';
import { isZoomed } from '../../state/zoom.js';
import { Button, Select, Toggle } from '../controls.js';
import { startSetting } from './set-status.js';

const KEYS = [
  ['Arrows, Space, Enter', 'Move, go to the next cell, go to the next row'],
  ['1 6, or G', 'Write 16. Pencil and Strike take only the letter'],
  ['Backspace', 'Erase'],
  ['/', 'Change the pen'],
  ['?', 'Take a hint, or more of it'],
  ['] and [', 'Next and previous sweep'],
  ['Ctrl+Z, Ctrl+Y', 'Undo and redo'],
  ['Ctrl+V', 'Paste a puzzle'],
];

const SETTER_KEYS = [
  ['Space', 'Select the cell, or let it go'],
  ['Shift+Arrows', 'Select along a line'],
  ['Digits', 'Type the clue'],
  ['Enter', 'Add the rule'],
  ['Escape', 'Start again'],
  ['Delete', 'Remove the newest rule on the cell'],
  ['/', 'Change between rules and givens'],
];

function changeSymbols(symbols: Symbols): void {
  edit((work) => ({ ...work, givens: { ...work.givens, symbols } }));
}

export function GridOptions(): JSX.Element {
  const { size, symbols = '1-G' } = givens.value;
  return (
    <section id="options" aria-label="Options">
      <Toggle state={wantsCandidates}>Candidates</Toggle>
      <Toggle state={isZoomed}>Zoom</Toggle>
      {size > 9 && (
        <Select label="Write" value={symbols} options={symbolChoices(size)} onChange={changeSymbols} />
      )}
      {work.value.entries.some(Boolean) && (
        <Button onClick={() => edit(entriesToGivens)}>Turn my digits into givens</Button>
      )}
      {result.value?.status === 'multiple' && work.value.strikes.length > 0 && (
        <Button onClick={() => edit(strikesToRules)}>Make the candidates part of the puzzle</Button>
      )}
      {!isSetting.value && <Button onClick={startSetting}>Set rules</Button>}
      <details class="keys">
        <summary>Keys</summary>
        <dl>
          {(isSetting.value ? SETTER_KEYS : KEYS).map(([keys, meaning]) => (
            <div key={keys}>
              <dt>{keys}</dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </details>
    </section>
  );
}
