// The package advises a programmer to set an option. The page offers a button for each of its values instead.
import type { ParseOptions } from 'dancing-grid';
import type { Position } from 'dancing-grid/position';
import { symbolChoices } from '../model/symbols.js';

export interface Reading {
  name: string;
  options: ParseOptions;
}

export interface Unreadable {
  message: string;
  /** For a text that can be read in more than one way. */
  readings: Reading[];
}

export type Entry = { position: Position } | Unreadable;

const ADVICE = /; set (\w+) \(--\w+\) to say which/;

export function unreadable(message: string): Unreadable {
  return { message: message.replace(ADVICE, ''), readings: readingsFor(message.match(ADVICE)?.[1], message) };
}

function readingsFor(option: string | undefined, message: string): Reading[] {
  if (option === 'symbols')
    return symbolChoices(16).map(([symbols, name]) => ({ name, options: { symbols } }));
  if (option !== 'size' && option !== 'box') return [];
  return [...message.matchAll(/(\d+)×(\d+)/g)].map(([shape, rows, columns]) =>
    option === 'size'
      ? { name: shape, options: { size: Number(rows) } }
      : { name: `${shape} boxes`, options: { box: { rows: Number(rows), columns: Number(columns) } } },
  );
}
