// Under the grid: ways to look at it, and its keys.
import type { Signal } from '@preact/signals';
import type { Symbols } from 'dancing-grid';
import { symbolOf } from 'dancing-grid/position';
import type { JSX } from 'preact';
import { SYMBOLS } from '../model/symbols.js';
import { writeWork } from '../saving/work-format.js';
import { wantsCandidates } from '../state/input.js';
import { edit, givens, work } from '../state/session.js';
import { load } from '../state/storage.js';
import { Select } from './controls.js';
import { isZoomed } from './grid.js';

const KEYS = [
  ['Arrows, Space, Enter', 'Move, go to the next cell, go to the next row'],
  ['1 6', 'Write 16: type both digits, or a letter'],
  ['Backspace', 'Erase'],
  ['/', 'Change the pen'],
  ['?', 'Take a hint, or more of it'],
  ['] and [', 'Next and previous sweep'],
  ['Ctrl+Z, Ctrl+Y', 'Undo and redo'],
  ['Ctrl+V', 'Paste a puzzle'],
];

export function symbolChoices(size: number): [Symbols, string][] {
  return SYMBOLS.map((symbols) => [
    symbols,
    `${symbolOf(1, { size, symbols })} to ${symbolOf(size, { size, symbols })}`,
  ]);
}

/** A tree holds sentences in the old symbols, so it is saved and loaded again. */
async function changeSymbols(symbols: Symbols): Promise<void> {
  const before = work.value;
  const givens = { ...before.givens, symbols };
  const tree = before.tree && { ...before.tree, start: { ...before.tree.start, givens } };
  const after = await load(writeWork({ ...before, givens, tree }));
  edit((now) => (now === before ? after : now));
}

export function GridOptions(): JSX.Element {
  const { size, symbols = '1-G' } = givens.value;
  return (
    <div class="grid-options">
      <Toggle state={wantsCandidates}>Candidates</Toggle>
      {size > 9 && <Toggle state={isZoomed}>Zoom</Toggle>}
      {size > 9 && (
        <Select label="Write" value={symbols} options={symbolChoices(size)} onChange={changeSymbols} />
      )}
      <details class="keys">
        <summary>Keys</summary>
        <dl>
          {KEYS.map(([keys, meaning]) => (
            <div key={keys}>
              <dt>{keys}</dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </details>
    </div>
  );
}

function Toggle({ state, children }: { state: Signal<boolean>; children: string }): JSX.Element {
  return (
    <label class="field">
      <input type="checkbox" checked={state.value} onChange={() => (state.value = !state.value)} />
      {children}
    </label>
  );
}
