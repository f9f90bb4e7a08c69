// Ways to look at the grid, and its keys.
import type { Symbols } from 'dancing-grid';
import { symbolOf } from 'dancing-grid/position';
import type { JSX } from 'preact';
import { entriesToGivens } from '../../model/edits.js';
import { SYMBOLS } from '../../model/symbols.js';
import { wantsCandidates } from '../../state/pens.js';
import { edit, givens, work } from '../../state/session.js';
import { isZoomed } from '../../state/zoom.js';
import { Button, Select, Toggle } from '../controls.js';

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

export function symbolChoices(size: number): [Symbols, string][] {
  return SYMBOLS.map((symbols) => [
    symbols,
    `${symbolOf(1, { size, symbols })} to ${symbolOf(size, { size, symbols })}`,
  ]);
}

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
    </section>
  );
}
